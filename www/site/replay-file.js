// Opens a replay that was too long for a link. The element says what is wrong with a damaged one.

import { find } from "./dom.js";

const LIMIT = 500_000;

/**
 * Unlike `file.text()`, this honours a byte-order mark, and Windows often saves text as UTF-16.
 * @param {File} file
 * @returns {Promise<string>}
 */
function textOf(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}

/** @param {File} file */
async function read(file) {
  if (file.size > LIMIT) throw new Error("it is over the limit of 500 KB");
  const text = (await textOf(file)).trim();
  if (!text) throw new Error("it is empty");
  return text;
}

export function offerReplayFiles() {
  const input = find("#replay-file", HTMLInputElement);
  const problem = find("#replay-problem");
  find("#replay-open").onclick = () => input.click();
  input.onchange = async () => {
    const file = input.files?.[0];
    if (!file) return;
    problem.textContent = "";
    try {
      location.hash = `#replay=${encodeURIComponent(await read(file))}`;
    } catch (error) {
      const why = /** @type {Error} */ (error).message;
      problem.textContent = `${file.name} cannot be opened as a replay: ${why}.`;
    }
    input.value = ""; // So that the same file can be chosen again.
  };
}

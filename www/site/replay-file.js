// Opens a replay that was too long for a link. The element says what is wrong with a damaged one.

import { find } from "./dom.js";

const LIMIT = 500_000;

/** @param {File} file */
async function read(file) {
  if (file.size > LIMIT) throw new Error("it is over the limit of 500 KB");
  const text = (await file.text()).trim();
  if (!text) throw new Error("it is empty");
  if (/[\0\ufffd]/.test(text)) throw new Error("it is not a text file");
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

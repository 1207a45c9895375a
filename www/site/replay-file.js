// Opens a replay that was too long for a link, or a backup chosen in its place. The element says
// what is wrong with a damaged replay.

import { internals } from "../pkg/type-in-arcade.js";
import { find } from "./dom.js";
import { refresh } from "./front-page.js";

const MOST_REPLAY = 500_000;
const MOST_BACKUP = 12 * 2 ** 20;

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

/** Gives what there is to say, if the page stays. @param {File} file */
async function open(file) {
  if (file.size > MOST_BACKUP) throw new Error("It is over the limit of 500 KB for a replay, and 12 MB for a backup.");
  const text = (await textOf(file)).trim();
  if (!text) throw new Error("It is empty.");
  const outcome = (await internals.core()).importBackup(text);
  if (outcome) return `${file.name} is a backup. ${outcome}`;
  if (file.size > MOST_REPLAY) throw new Error("It is over the limit of 500 KB.");
  location.hash = `#replay=${encodeURIComponent(text)}`;
  return "";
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
      problem.textContent = await open(file);
      refresh();
    } catch (error) {
      const why = /** @type {Error} */ (error).message;
      problem.textContent = `${file.name} cannot be opened. ${why}`;
    }
    input.value = ""; // So that the same file can be chosen again.
  };
}

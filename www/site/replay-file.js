// Opens a replay that was too long for a link, or a backup chosen in its place. The element says
// what is wrong with a damaged replay.

import { internals } from "../pkg/type-in-arcade.js";
import { find, messageOf, readText } from "./dom.js";
import { refresh } from "./front-page.js";

const MOST_REPLAY = 500_000;
const MOST_BACKUP = 12 * 2 ** 20;

/** Goes to the replay, or gives the outcome of importing a backup. @param {File} file */
async function open(file) {
  if (file.size > MOST_BACKUP) throw new Error("It is over the limit of 500 KB for a replay, and 12 MB for a backup.");
  const text = (await readText(file)).trim();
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
      problem.textContent = `${file.name} cannot be opened. ${messageOf(error)}`;
    }
    input.value = ""; // So that the same file can be chosen again.
  };
}

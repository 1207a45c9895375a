// The organiser's work, as records that each hold one fact. See docs/formats.md.

import { find } from "../dom.js";
import { core } from "./core.js";

/** @typedef {import("./core.js").Round} Round */

const REFUSING =
  "This browser’s storage is full or blocked, so your latest work will be lost when you close this page. " +
  "Keep the round’s link: with that and the thread, the table can always be made again.";

/** @returns {[id: string, body: string][]} */
const all = () => core.clubRecords();

/** @param {string[][]} records An empty body removes its record. */
function keep(records) {
  find("#storage-problem").textContent = core.keepClubRecords(records.flat()) ? "" : REFUSING;
}

/** Any text as a body, which may hold no white space. */
const packed = (/** @type {string} */ text) => String(new URLSearchParams({ text }));
const unpacked = (body = "") => new URLSearchParams(body).get("text") ?? "";

/** An entry is known by its checksum, which ends it, and its length. */
const idOf = (/** @type {string} */ entry) => `${entry.slice(-8)}${entry.length}`;

/** @returns {Round[]} The latest last day first. */
export function listRounds() {
  const rounds = all().flatMap(([id, body]) => {
    try {
      return id.includes(":") ? [] : [core.describeRound(body)];
    } catch {
      // It is a newer version's, and is left as it is.
      return [];
    }
  });
  return rounds.sort((a, b) => (b.ends ?? "").localeCompare(a.ends ?? "") || b.name.localeCompare(a.name));
}

/**
 * @param {string} text
 * @returns {Round}
 */
export function addRound(text) {
  const round = core.describeRound(text);
  keep([[`${round.id}`, round.text]]);
  return round;
}

/** @param {Round} round */
export function deleteRound(round) {
  const own = all().filter(([id]) => id.split(":")[0] === `${round.id}`);
  keep(own.map(([id]) => [id, ""]));
}

/**
 * Everything that is kept of a round. Read it afresh each time: another tab may have added to it.
 * @param {Round} round
 */
export function workOn(round) {
  const records = all();
  const bodies = (/** @type {string} */ kind) => records.filter(([id]) => id.startsWith(`${round.id}:${kind}`)).map(([, body]) => body);
  const numbered = bodies("entry:").map((body) => body.split("~"));
  return {
    entries: numbered.sort(([a], [b]) => Number(a) - Number(b)).map(([, entry]) => entry),
    struck: bodies("struck:").map((body) => ({ entry: body.split("~")[0], label: unpacked(body.split("~")[1]) })),
    season: unpacked(bodies("season")[0]),
  };
}

/**
 * Adds the entries that are new, after those that are kept, and gives how many that was.
 * @param {Round} round
 * @param {string[]} entries
 */
export function addEntries(round, entries) {
  const kept = new Set(workOn(round).entries);
  const fresh = entries.filter((entry) => !kept.has(entry));
  keep(fresh.map((entry, index) => [`${round.id}:entry:${idOf(entry)}`, `${kept.size + index}~${entry}`]));
  return fresh.length;
}

/**
 * @param {Round} round
 * @param {string} entry
 * @param {string} label What the row said. Without it, the entry is put back.
 */
export function strike(round, entry, label = "") {
  keep([[`${round.id}:struck:${idOf(entry)}`, label && `${entry}~${packed(label)}`]]);
}

/**
 * @param {Round} round
 * @param {string} season Empty for none.
 */
export function setSeason(round, season) {
  keep([[`${round.id}:season`, season && packed(season)]]);
}

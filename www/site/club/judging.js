// Each round has one referee for the whole visit, so that no entry is replayed twice.

import { internals } from "../../pkg/verify.js";
import { core } from "./core.js";
import { keepEntries, strikesIn } from "./records.js";

/** @typedef {import("./core.js").Round} Round */
/** @typedef {import("./core.js").Referee} Referee */
/** @typedef {(done: number, total: number) => void} OnProgress */

/** By the round's id. @type {Map<number, Referee>} */
const referees = new Map();
/** The strikes of each round whose referee has read just what is kept. @type {Map<number, import("./records.js").Strike[]>} */
const upToDate = new Map();

/** For whenever the records may have changed other than by `addPage`. */
export const rereadRecords = () => upToDate.clear();

/** @param {Round} round */
async function judgingOf(round) {
  const referee = referees.get(round.id) ?? (await internals.refereeFor(round.text));
  referees.set(round.id, referee);
  let strikes = upToDate.get(round.id);
  if (!strikes) {
    strikes = strikesIn(round);
    referee.forget();
    referee.read(core.entries(round.text).join("\n"));
    referee.setStruck(strikes.map(({ entry }) => entry).join("\n"));
    upToDate.set(round.id, strikes);
  }
  return { referee, strikes };
}

/**
 * Keeps the entries that count in one page of the thread.
 * @param {Round} round
 * @param {string} text
 * @param {OnProgress} onProgress
 */
export async function addPage(round, text, onProgress) {
  const { referee } = await judgingOf(round);
  const found = referee.read(text);
  await internals.judge(referee, onProgress);
  /** @type {{ accepted: string[], refused: import("../../../pkg/verify.js").Refusal[] }} */
  const { accepted, refused } = referee.findings();
  return { found, added: keepEntries(round, accepted), refused };
}

/**
 * The round's referee, with everything judged, and its strikes.
 * @param {Round} round
 * @param {OnProgress} onProgress
 */
export async function judged(round, onProgress) {
  const judging = await judgingOf(round);
  await internals.judge(judging.referee, onProgress);
  return judging;
}

// A hall that has been busy for a year, as an export. Its scores are made up, but its replays are of a real size.

import { createHash } from "node:crypto";
import { createWriteStream, readFileSync } from "node:fs";
import { pipeline } from "node:stream/promises";
import { TABLES } from "./games.js";

export const SCORES = Number(process.env.SCORES ?? 1_000_000);
export const PLAYERS = SCORES / 20;
/** Roughly the best that is made in each of `TABLES`. */
const TOP_SCORES = [150_000, 12_000, 30_000, 25_000, 200];
const YEAR = 365 * 86_400_000;

export const keyOf = (player) => player.toString(16).padStart(32, "0");
export const hashOf = (key) => createHash("sha256").update(key, "hex").digest("hex");
/** From 0 up to 1, and the same at every run. */
const chance = (number, word) => parseInt(hashOf(keyOf(number)).slice(8 * word, 8 * word + 8), 16) / 2 ** 32;

function* rowsOf(table, games) {
  const start = Date.now() - YEAR;
  if (table === "hall") yield ["secret", "", "", 0];
  for (let id = 1; table === "players" && id <= PLAYERS; id++) yield [id, hashOf(keyOf(id)), `Player ${id}`, "", "", id, 0, `Player ${id}`, `PLAYER ${id}`];
  for (let serial = 1; ["scores", "replays", "seeds"].includes(table) && serial <= SCORES; serial++) {
    const which = Math.floor(chance(serial, 0) * TABLES.length);
    const id = hashOf(keyOf(serial)).slice(-16);
    if (table === "replays") yield [serial, games[((serial * TABLES.length) % games.length) + which]];
    if (table === "seeds") yield [TABLES[which].split("/")[0], 1_000_000_000 + serial, id];
    if (table !== "scores") continue;
    const [score, time] = [Math.floor(TOP_SCORES[which] * chance(serial, 1) ** 3), Math.floor(start + (YEAR * serial) / SCORES)];
    const month = new Date(time).toISOString().slice(0, 7);
    yield [serial, id, 1 + (serial % PLAYERS), TABLES[which], month, `${2 ** 31 - score}`, score, time, "", "", 0, 0, 0];
  }
}

function* lines(games) {
  const [first, ...headings] = readFileSync("tests/fixtures/hall/export-1.txt", "utf8").match(/^\{(?!"end").*/gm);
  let count = 0;
  yield `${first}\n`;
  for (const heading of headings) {
    yield `${heading}\n`;
    for (const row of rowsOf(JSON.parse(heading).table, games)) {
      count++;
      yield `${JSON.stringify(row)}\n`;
    }
  }
  yield `${JSON.stringify({ end: count })}\n`;
}

export const writeHistory = (file, games) => pipeline(lines(games), createWriteStream(file));

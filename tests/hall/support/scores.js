// Scores to send, and ways to see what a hall has made of them.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { fixture } from "../../e2e/support/entries.js";
import { ask, newKey } from "../../e2e/support/hall.js";

export const pinned = (name) => fixture(`recordings/${name}`);

/** They have no seed to claim, so any number of players may send them. */
const FOR_ANYONE = { "maze/explore": pinned("maze-explore"), "batball/classic": pinned("batball-classic") };
const TABLES = Object.keys(FOR_ANYONE);

export const TODAY = new Date().toISOString().slice(0, 10);
let players = 0;

/** A new player's. */
export function newScore() {
  players++;
  return { key: newKey(), name: `Zoë ${players}`, recording: FOR_ANYONE[TABLES[players % TABLES.length]] };
}

/** What a proxy would say of a visitor from anywhere. */
export const newVisitor = () => ({ "x-forwarded-for": `10.${randomBytes(3).join(".")}` });

export const send = (hall, score) => ask(hall.address, "v1/scores", score, newVisitor());

/** Sends a score that must be taken, and gives its id. */
export async function taken(hall, score = newScore()) {
  const { status, body } = await send(hall, score);
  assert.equal(status, 200, JSON.stringify(body));
  return body.id;
}

export async function read(hall, path) {
  const { status, body } = await ask(hall.address, path, undefined, newVisitor());
  assert.equal(status, 200, `${path}: ${JSON.stringify(body)}`);
  return body;
}

/** Every row of a table. */
export async function rowsOf(hall, query, after = "") {
  const { rows, more } = await read(hall, `v1/scores?${query}&limit=100${after}`);
  return more ? [...rows, ...(await rowsOf(hall, query, `&after=${rows.at(-1).id}`))] : rows;
}

/** The ids in the tables that `newScore` fills, sorted. */
export async function listedIds(hall) {
  const tables = await Promise.all(TABLES.map((table) => rowsOf(hall, `table=${table}`)));
  return tables.flat().map(({ id }) => id).sort();
}

/** All that the public can see of those tables, and the summary. */
export function publicView(hall) {
  const queries = TABLES.flatMap((table) => [`table=${table}`, `table=${table}&month=${TODAY.slice(0, 7)}`]);
  return Promise.all([read(hall, `v1/summary?day=${TODAY}`), ...queries.map((query) => rowsOf(hall, query))]);
}

/** One table of an export, as objects. */
export function exportedRows(text, name) {
  const lines = text.trim().split("\n").map((line) => JSON.parse(line));
  const [{ columns }, ...rest] = lines.slice(lines.findIndex(({ table }) => table === name));
  const rows = rest.slice(0, rest.findIndex((line) => !Array.isArray(line)));
  return rows.map((row) => Object.fromEntries(columns.map((column, index) => [column, row[index]])));
}

/** Two different games of today's, played by its bot. */
export async function todaysGames(hall) {
  const { game, mode } = await read(hall, `v1/scores?day=${TODAY}`);
  const setup = `game=${game}&mode=${mode}&revision=1&seed=${TODAY.replaceAll("-", "")}`;
  return ["finished", "late=300"].map((length) => execFileSync("target/debug/examples/recordings", [length, setup], { encoding: "utf8" }));
}

/** Runs `job` so many times, so many at once, and gives its results. */
export async function inTurns(times, atOnce, job) {
  const results = [];
  let begun = 0;
  const worker = async () => {
    while (begun++ < times) results.push(await job());
  };
  await Promise.all(Array.from({ length: atOnce }, worker));
  return results;
}

/** A refusal that tells the player's page to send the same again. */
export function assertComeBackLater({ status, headers, body }, code = "unavailable") {
  assert.deepEqual([status, body.code], [503, code]);
  assert.ok(Number(headers.get("retry-after")) > 0);
}

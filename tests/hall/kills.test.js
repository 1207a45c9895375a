// Killing the hall, and its database, while scores pour in.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { accountFor } from "./support/hosting.js";
import { startPostgres } from "./support/postgres.js";
import { importInto, scratch, serve } from "./support/program.js";
import { exportedRows, listedIds, newScore, publicView, send, taken } from "./support/scores.js";
import { eventually } from "./support/system.js";

const PLAYERS_AT_ONCE = 8;
const SCORES_BETWEEN_KILLS = 12;

/** As a page does, each player sends a score until it is acknowledged, and never after. Gives the acknowledged ids. */
async function underFire(hall, kills, kill) {
  const news = new EventEmitter();
  const ids = [];
  let [broken, isOver] = [0, false];
  async function deliver(score) {
    const { status = 500, body } = await send(hall, score).catch(() => ({}));
    // Apache ends an answer wherever its program did.
    if (status === 200 && body.id) return body.id;
    if (status >= 400 && status < 500) assert.fail(JSON.stringify(body));
    broken++;
    throw new Error(`It answered ${status}.`);
  }
  async function play() {
    while (!isOver) {
      const score = newScore();
      ids.push(await eventually(() => deliver(score)));
      news.emit("taken");
    }
  }
  async function killAgainAndAgain() {
    for (let round = 0; round < kills; round++) {
      for (let count = 0; count < SCORES_BETWEEN_KILLS; count++) await once(news, "taken");
      // So that kills fall at every stage of a write.
      await pause(round % 7);
      await kill(round);
    }
  }
  const players = Array.from({ length: PLAYERS_AT_ONCE }, play);
  await Promise.race([killAgainAndAgain(), ...players]).finally(() => (isOver = true));
  await Promise.all(players);
  assert.ok(broken >= kills, `Only ${broken} requests were broken.`);
  return ids.sort();
}

async function assertWhole(t, hall, ids) {
  assert.deepEqual(await listedIds(hall), ids);
  const { body: backup } = await hall.asOwner("backup");
  assert.deepEqual(exportedRows(backup, "scores").map(({ id }) => id).sort(), ids);
  for (const table of ["players", "replays"]) assert.equal(exportedRows(backup, table).length, ids.length, table);

  // An import works every table out afresh from the scores.
  const data = scratch(t);
  await importInto(t, backup, "--data", data);
  const afresh = await serve(t, { data });
  const [[summary, ...tables], [itsSummary, ...itsTables]] = await Promise.all([hall, afresh].map(publicView));
  assert.deepEqual([summary.tables, tables], [itsSummary.tables, itsTables]);
}

const assertSound = (file) => assert.equal(execFileSync("sqlite3", [file, "PRAGMA integrity_check"], { encoding: "utf8" }), "ok\n");

async function killAndStart(hall) {
  await hall.stop("SIGKILL");
  await hall.start();
}

test("killed again and again on SQLite, it loses no score and doubles none", async (t) => {
  const hall = await serve(t);
  await assertWhole(t, hall, await underFire(hall, 25, () => killAndStart(hall)));
  await hall.stop();
  assertSound(join(hall.data, "hall.sqlite"));
});

test("killed again and again as CGI, from its very first request, it loses no score and doubles none", async (t) => {
  const account = accountFor(t);
  const hall = await account.usualHall();
  hall.beside("hall-settings.txt", "trust-proxy = yes");
  hall.claim();
  const first = newScore();
  for (let wait = 1; (await Promise.all([send(hall, first).catch(() => ({})), pause(wait).then(hall.kill)]))[0].status !== 200; wait *= 1.3) {
    assert.ok(wait < 30_000);
  }
  const ids = [await taken(hall, first), ...(await underFire(hall, 20, hall.kill))];
  await assertWhole(t, hall, ids.sort());
  assertSound(join(account.home, account.databases()[0]));
});

test("killed again and again on PostgreSQL, and the database too, it loses no score and doubles none", async (t) => {
  const postgres = await startPostgres();
  t.after(() => postgres.remove());
  const hall = await serve(t, { database: postgres.url });
  const ids = await underFire(hall, 16, async (round) => {
    if (round % 4 !== 3) return killAndStart(hall);
    await postgres.kill();
    await postgres.start();
  });
  await assertWhole(t, hall, ids);
});

// The packed program as CGI, under Apache.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { accountFor } from "./support/hosting.js";
import { serve } from "./support/program.js";
import { assertComeBackLater, inTurns, listedIds, newScore, newVisitor, publicView, read, send, taken } from "./support/scores.js";
import { UNPRIVILEGED } from "./support/system.js";
import { assertOutOfReach, chunk, head, statusOf } from "./support/wire.js";

const restore = (hall, backup) => fetch(`${hall.address}v1/owner/restore`, { method: "POST", body: `${JSON.stringify({ key: hall.ownersKey })}\n${backup}` });

test("hall.cgi leads to the arcade, and no query is ever taken for a command", async (t) => {
  const account = accountFor(t);
  const hall = await account.usualHall();
  const program = hall.address.slice(0, -1);
  for (const query of ["", "?owner", "?export", "?--help", "?serve+--data+here", "?import+hall.cgi"]) {
    const response = await fetch(program + query);
    assert.deepEqual([response.status, response.url], [200, hall.address + query]);
    assert.match(await response.text(), /^<!doctype html>.*<meta name="type-in-arcade-hall"/is);
  }
  assert.equal((await read(hall, "v1/health")).owned, false);
  assert.equal(account.databases().length, 1);

  const { headers } = await hall.ask("pkg/type-in-arcade.js", undefined, { origin: "http://elsewhere.test" });
  assert.equal(headers.get("access-control-allow-origin"), "*");
  assert.equal(await statusOf(hall.address, head("GET", hall.address, "pkg/type-in-arcade.js", { "if-none-match": headers.get("etag") })), 304);
});

test("a body may come in chunks, and one that is too large is refused either way", async (t) => {
  const hall = await accountFor(t).usualHall();
  const inChunks = (...texts) => statusOf(hall.address, head("POST", hall.address, "v1/scores", { "transfer-encoding": "chunked" }) + [...texts, ""].map(chunk).join(""));
  const score = JSON.stringify(newScore());
  assert.equal(await inChunks(score.slice(0, 100), score.slice(100)), 200);
  assert.equal(await inChunks(" ".repeat(700_000), score), 413);
  assert.equal((await send(hall, { ...newScore(), more: " ".repeat(700_000) })).body.code, "too-large");
  assert.equal((await listedIds(hall)).length, 1);
});

test("200 scores, 20 at a time, are all taken at a first start, and no address reaches them", async (t) => {
  const account = accountFor(t);
  const hall = await account.usualHall();
  const ids = await inTurns(200, 20, () => taken(hall));
  assert.deepEqual(await listedIds(hall), ids.sort());
  await assertOutOfReach(account, ["/", "./", "../"].map((path) => new URL(path, hall.address).href));
});

/** Limits go by the clock's minute, so what runs into the next is done again. */
async function withinOneMinute(attempt) {
  const minute = () => Math.floor(Date.now() / 60_000);
  if (Date.now() % 60_000 > 57_000) await pause(3_000);
  const began = minute();
  const result = await attempt();
  return minute() === began ? result : withinOneMinute(attempt);
}

test("limits hold across processes, for a key and for an address, which cannot be forged", async (t) => {
  const [byKey, byAddress, another] = await withinOneMinute(async () => {
    const hall = await accountFor(t).usualHall();
    // Each counts as ten requests, and is refused as soon as it is read.
    const costly = (player) => send(hall, { ...player, recording: "?".repeat(90_000) });
    const player = newScore();
    const byKey = await inTurns(12, 4, () => costly(player));
    const byAddress = await inTurns(56, 4, () => costly(newScore()));
    hall.beside("hall-settings.txt", "trust-proxy = yes");
    return [byKey, byAddress, await hall.ask("v1/scores", newScore(), newVisitor())];
  });
  for (const answers of [byKey, byAddress]) {
    const refused = answers.filter(({ status }) => status === 429);
    assert.equal(refused.length, 4);
    assert.ok(Number(refused[0].headers.get("retry-after")) > 0);
  }
  assert.equal(another.status, 200);
});

test("only the uploaded file makes an owner, who can back up and restore, and whose key is in no log or file", async (t) => {
  const account = accountFor(t);
  const hall = await account.usualHall();
  await inTurns(30, 4, () => taken(hall));
  assert.equal((await hall.asOwner("backup")).body.code, "not-owner");
  const { hash } = (await hall.ask("v1/hash", { key: hall.ownersKey })).body;
  assert.equal((await hall.asOwner("backup")).body.code, "not-owner");
  hall.beside("hall-owner.txt", hash);

  const [{ body: backup }, then] = [await hall.asOwner("backup"), await publicView(hall)];
  await taken(hall);
  const now = await publicView(hall);
  const refused = await restore({ ...hall, ownersKey: newScore().key }, backup.repeat(100));
  assert.equal((await refused.json()).code, "not-owner");
  assert.equal((await restore(hall, backup.slice(0, -200))).status, 422);
  assert.deepEqual(await publicView(hall), now);
  assert.deepEqual(await (await restore(hall, backup)).json(), { scores: 30, players: 30 });
  assert.deepEqual(await publicView(hall), then);

  assert.match(account.logs(), /v1\/owner\/restore/);
  for (const text of [account.logs(), ...account.files().map((file) => readFileSync(join(account.home, file)))]) {
    assert.ok(!text.includes(hall.ownersKey));
  }
});

test("a server's backup brings its scores, but never its owner", async (t) => {
  const [server, account] = [await serve(t), accountFor(t)];
  const [id, hall] = [await taken(server), await account.usualHall()];
  hall.claim();
  assert.equal((await restore(hall, (await server.asOwner("backup")).body)).status, 200);
  assert.deepEqual(await listedIds(hall), [id]);

  rmSync(join(account.home, "public_html/cgi-bin/hall-owner.txt"));
  assert.equal((await read(hall, "v1/health")).owned, false);
  assert.equal((await hall.asOwner("overview", { key: server.ownersKey })).body.code, "not-owner");
});

test("a newer hall's data is refused and left as it is, by a page that says what to do", async (t) => {
  const account = accountFor(t);
  const hall = await account.usualHall();
  await taken(hall);
  const file = join(account.home, account.databases()[0]);
  execFileSync("sqlite3", [file, "UPDATE hall SET version = version + 1"], UNPRIVILEGED);
  const before = readFileSync(file);

  const page = await hall.ask("");
  assert.equal(page.status, 503);
  assert.match(page.body, /cannot start.*newer/s);
  assertComeBackLater(await send(hall, newScore()), "not-set-up");
  assert.ok(readFileSync(file).equals(before));
});

// A full disk, and a database that is locked or absent: the hall says to come back, and the same score arrives later.

import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { accountFor } from "./support/hosting.js";
import { startPostgres } from "./support/postgres.js";
import { scratch, serve } from "./support/program.js";
import { assertComeBackLater, listedIds, newScore, send, taken } from "./support/scores.js";
import { eventually, UNPRIVILEGED } from "./support/system.js";

/** `spoil` brings the trouble, and gives a function that mends it. */
async function outlasts(hall, spoil, code) {
  const [earlier, score] = [await taken(hall), newScore()];
  const mend = await spoil();
  try {
    assertComeBackLater(await send(hall, score), code);
  } finally {
    await mend();
  }
  const later = await taken(hall, score);
  assert.deepEqual(await listedIds(hall), [earlier, later].sort());
}

/** Has a database's shell take a lock, and gives a function that lets it go. */
async function lock([shell, ...words], statements, user) {
  const holder = spawn(shell, words, { ...user, stdio: ["pipe", "pipe", "inherit"] });
  holder.stdin.write(`${statements}; SELECT 'locked';\n`);
  await once(holder.stdout, "data");
  return () => once(holder.stdin.end() && holder, "exit");
}

const lockSqlite = (file, user) => lock(["sqlite3", "-cmd", ".timeout 10000", file], "BEGIN EXCLUSIVE", user);

function takeAway(file) {
  renameSync(file, `${file}.away`);
  return () => renameSync(`${file}.away`, file);
}

/** Only the hall sees this disk, and it goes when the hall does. */
const onSmallDisk = (folder) => ["unshare", "--map-root-user", "--mount", "sh", "-c", 'mount -t tmpfs -o size=2m hall "$0" && exec "$@"', folder];

async function postgresFor(t) {
  const postgres = await startPostgres("fsync=off");
  t.after(() => postgres.remove());
  return postgres;
}

// Most of these wait for the hall to give up, so they wait together.
describe("the same score arrives after", { concurrency: true }, () => {
  test("a full disk", async (t) => {
    const data = scratch(t);
    const [unshare, ...words] = onSmallDisk(data);
    if (spawnSync(unshare, [...words, "true"]).status !== 0) return t.skip("No disk can be mounted here, so only the limit on files is tried.");
    const hall = await serve(t, { data, launcher: onSmallDisk(data) });
    const ballast = `/proc/${hall.process.pid}/root${data}/ballast`;
    await outlasts(hall, () => {
      assert.throws(() => writeFileSync(ballast, Buffer.alloc(3_000_000)), { code: "ENOSPC" });
      return () => rmSync(ballast);
    });
    assert.match(hall.log(), /disk is full/);
    assert.ok(!hall.log().includes(hall.ownersKey));
  });

  test("a limit on the size of files", async (t) => {
    const hall = await serve(t);
    const limit = (size) => execFileSync("prlimit", [`--pid=${hall.process.pid}`, `--fsize=${size}:`]);
    await outlasts(hall, () => limit(1000) && (() => limit("unlimited")));
  });

  test("a limit on the size of files, as CGI", async (t) => {
    const hall = await accountFor(t).usualHall();
    hall.beside("limited.cgi", '#!/bin/sh\nulimit -f 1\nexec ./hall.cgi\n', 0o755);
    const { address } = hall;
    await outlasts(hall, () => {
      hall.address = address.replace("hall.cgi", "limited.cgi");
      return () => (hall.address = address);
    });
  });

  test("SQLite is locked", async (t) => {
    const hall = await serve(t);
    await outlasts(hall, () => lockSqlite(join(hall.data, "hall.sqlite")));
  });

  test("SQLite is locked, as CGI", async (t) => {
    const account = accountFor(t);
    await outlasts(await account.usualHall(), () => lockSqlite(join(account.home, account.databases()[0]), UNPRIVILEGED));
  });

  test("SQLite's file has gone", async (t) => {
    const hall = await serve(t);
    await outlasts(hall, () => takeAway(join(hall.data, "hall.sqlite")));
  });

  test("SQLite's file has gone, as CGI, which makes no empty hall in its place", async (t) => {
    const account = accountFor(t);
    const hall = await account.usualHall();
    const spoil = async () => {
      const file = join(account.home, account.databases()[0]);
      const putBack = takeAway(file);
      assert.match((await hall.ask("")).body, /hall\.sqlite is missing\. Put it back/);
      assert.ok(!existsSync(file));
      return putBack;
    };
    await outlasts(hall, spoil, "not-set-up");
  });

  test("PostgreSQL is locked", async (t) => {
    const postgres = await postgresFor(t);
    await outlasts(await serve(t, { database: postgres.url }), () => lock(postgres.shell(postgres.url), "BEGIN; LOCK TABLE scores"));
  });

  test("PostgreSQL has stopped, while the arcade is still served", async (t) => {
    const postgres = await postgresFor(t);
    const hall = await serve(t, { database: postgres.url.replace("@", ":sesame@") });
    await outlasts(hall, async () => {
      await postgres.stop();
      assert.equal((await hall.ask("")).status, 200);
      return postgres.start;
    });
    assert.match(hall.log(), /cannot use its database/);
    assert.doesNotMatch(hall.log(), new RegExp(`sesame|${hall.ownersKey}`));
  });

  test("PostgreSQL starts later than the hall, which then makes the owner's key", async (t) => {
    const postgres = await postgresFor(t);
    await postgres.stop();
    const [hall, score] = [await serve(t, { database: postgres.url }), newScore()];
    let printed = "";
    hall.process.stdout.on("data", (bytes) => (printed += bytes)).resume();
    assertComeBackLater(await send(hall, score));

    await postgres.start();
    const id = await taken(hall, score);
    assert.deepEqual(await listedIds(hall), [id]);
    const key = await eventually(() => printed.match(/\b[0-9a-f]{32}\b/)[0]);
    assert.equal((await hall.asOwner("overview", { key })).status, 200);
    assert.ok(!hall.log().includes(key));
  });
});

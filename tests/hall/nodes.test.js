// Two programs on one PostgreSQL database, and moving a hall between engines.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { sealed } from "../e2e/support/seal.js";
import { startPostgres } from "./support/postgres.js";
import { command, importInto, scratch, serve } from "./support/program.js";
import { inTurns, listedIds, newScore, pinned, publicView, read, rowsOf, send, taken, TODAY, todaysGames } from "./support/scores.js";

const postgres = await startPostgres("fsync=off");
after(() => postgres.remove());

async function startTogether(t, count = 2) {
  const database = await postgres.newDatabase();
  return Promise.all(Array.from({ length: count }, () => serve(t, { database })));
}

/** Sends each score to its own node at once, and gives the refusals' codes. */
async function race(nodes, scores) {
  const answers = await Promise.all(scores.map((score, index) => send(nodes[index % nodes.length], score)));
  return answers.filter(({ status }) => status !== 200).map(({ body }) => body.code);
}

test("nodes that start at once on an empty database make one hall, with one owner's key", async (t) => {
  for (let attempt = 0; attempt < 3; attempt++) {
    const nodes = await startTogether(t, 4);
    const keys = nodes.map(({ ownersKey }) => ownersKey).filter(Boolean);
    assert.equal(keys.length, 1);
    for (const node of nodes) {
      assert.equal((await node.asOwner("overview", { key: keys[0] })).status, 200);
      assert.equal(node.log(), "");
      await node.stop();
    }
  }
});

test("two nodes show the same tables, and what the owner does at one holds at the other", async (t) => {
  const [one, other] = await startTogether(t);
  const ids = await inTurns(60, 6, async () => {
    const score = newScore();
    const [id, again] = await Promise.all([taken(one, score), taken(other, score)]);
    assert.equal(again, id);
    return id;
  });
  assert.deepEqual(await listedIds(one), ids.sort());
  assert.deepEqual(await publicView(other), await publicView(one));

  await one.asOwner("score", { key: one.ownersKey || other.ownersKey, id: ids[0], hidden: true });
  assert.deepEqual(await listedIds(other), ids.slice(1));
});

test("of players who race for a seed at two nodes, one has it", async (t) => {
  const nodes = await startTogether(t);
  for (const game of ["columns-arcade", "geoglyph-blast", "batball-capsules", "maze-quest", "scramble-sprint"]) {
    const scores = Array.from({ length: 8 }, () => ({ ...newScore(), recording: pinned(game) }));
    assert.deepEqual(await race(nodes, scores), Array(7).fill("copied"), game);
    for (const node of nodes) assert.equal((await rowsOf(node, `table=${game.replace("-", "/")}`)).length, 1);
  }
});

test("of a player's two games of the day, sent to two nodes at once, one counts", async (t) => {
  const nodes = await startTogether(t);
  const games = await todaysGames(nodes[0]);
  await inTurns(20, 2, async () => {
    const player = newScore();
    assert.deepEqual(await race(nodes, games.map((recording) => ({ ...player, recording, day: TODAY }))), ["not-first"]);
  });
  for (const node of nodes) assert.equal((await rowsOf(node, `day=${TODAY}`)).length, 20);
});

/** Gives a hall something of every kind, and gives the paths that show them. */
async function fill(hall) {
  const order = async (path, sent) => {
    const { status, body } = await hall.asOwner(path, sent);
    assert.equal(status, 200, JSON.stringify(body));
    return body;
  };
  const ids = await inTurns(210, 4, () => taken(hall));
  for (const name of ["<b>'; DROP--", "=1+1 \\ \"🎮\""]) await taken(hall, { ...newScore(), name });
  await taken(hall, { ...newScore(), recording: pinned("columns-arcade") });
  await taken(hall, { ...newScore(), recording: (await todaysGames(hall))[0], day: TODAY });

  const recording = pinned("geoglyph-blast");
  const round = await order("round", { round: sealed("t1", `${recording.split(".").slice(2, 7).join(".")}.u437570.0`), season: "Winter" });
  await taken(hall, { ...newScore(), recording, round: round.id });
  const link = (await hall.ask("v1/links", { text: recording })).body.id;

  await order("score", { id: ids[0], hidden: true });
  await order("player", { id: 10, banned: true });
  await order("player", { id: 11, renamed: "Renée" });
  await order("player", { id: 12, shownAs: 14 });
  await order("settings", { page: "https://example.org/arcade.html", holdNames: true });
  await taken(hall);
  return [`v1/links/${link}`, `v1/replays/${ids[100]}`, `v1/scores?round=${round.id}`, "v1/seasons?name=Winter"];
}

test("a hall moves from SQLite to PostgreSQL and back whole", async (t) => {
  const first = await serve(t);
  const paths = await fill(first);
  const wholeOf = async (hall) => ({
    exported: await command("export", ...hall.store),
    tables: await publicView(hall),
    rest: await Promise.all(paths.map((path) => read(hall, path))),
    players: (await hall.asOwner("players", { key: first.ownersKey, only: "changed" })).body.players.length,
    copy: (await send(hall, { ...newScore(), recording: pinned("columns-arcade") })).body.code,
  });
  const whole = await wholeOf(first);
  assert.deepEqual([whole.players, whole.copy], [3, "copied"]);

  // By name, as a static program has its own way to look one up.
  const database = (await postgres.newDatabase()).replace("127.0.0.1", "localhost");
  await importInto(t, whole.exported, "--database", database);
  const second = await serve(t, { database });
  assert.deepEqual(await wholeOf(second), whole);

  const data = scratch(t);
  await importInto(t, await command("export", ...second.store), "--data", data);
  const third = await serve(t, { data });
  assert.deepEqual(await wholeOf(third), whole);

  for (const hall of [second, third]) {
    assert.equal(hall.ownersKey, "");
    await taken(hall);
    await assert.rejects(importInto(t, whole.exported, ...hall.store), /not empty.*--replace/);
    await importInto(t, whole.exported, ...hall.store, "--replace");
    assert.deepEqual(await wholeOf(hall), whole);
  }
});

for (const [engine, database] of [["SQLite"], ["PostgreSQL", await postgres.newDatabase()]]) {
  test(`on ${engine}, a new owner's key replaces the old in a running hall, and neither is logged or kept`, async (t) => {
    const hall = await serve(t, { database });
    const old = hall.ownersKey;
    const [key] = (await command("owner", ...hall.store)).match(/\b[0-9a-f]{32}\b/);
    assert.equal((await hall.asOwner("overview", { key: old })).body.code, "not-owner");
    const backup = await hall.asOwner("backup", { key });
    assert.equal(backup.status, 200);
    for (const path of ["restore", "score", "nothing"]) assert.ok((await hall.asOwner(path, { key })).status >= 400);

    await hall.stop();
    hall.ownersKey = "";
    await hall.start();
    assert.equal(hall.ownersKey, "");
    assert.doesNotMatch(hall.log() + backup.body, new RegExp(`${old}|${key}`));
  });
}

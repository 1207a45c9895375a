// Floods of large, slow and endless requests, while an ordinary player sends scores.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { sealed } from "../e2e/support/seal.js";
import { serve } from "./support/program.js";
import { inTurns, listedIds, newScore, newVisitor, taken } from "./support/scores.js";
import { eventually } from "./support/system.js";
import { begin, chunk, head, statusOf } from "./support/wire.js";

const MOST_MEGABYTES = 100;

const post = (hall, headers, path = "v1/scores") => head("POST", hall.address, path, { ...newVisitor(), ...headers });

/** Runs `flood`, which gives statuses, and gives the different ones. Every score that is sent meanwhile must be taken. */
async function withstand(t, flood) {
  const hall = await serve(t);
  let isOver = false;
  const ids = [];
  async function play() {
    for (; !isOver; await pause(200)) ids.push(await taken(hall));
  }
  const [statuses] = await Promise.all([flood(hall).finally(() => (isOver = true)), play()]);
  assert.deepEqual(await listedIds(hall), ids.sort());
  const megabytes = readFileSync(`/proc/${hall.process.pid}/status`, "utf8").match(/VmHWM:\s*(\d+)/)[1] / 1000;
  t.diagnostic(`At most ${Math.round(megabytes)} MB, with ${ids.length} scores taken.`);
  assert.ok(megabytes < MOST_MEGABYTES, `${megabytes} MB`);
  return new Set(statuses);
}

function assertOnly(statuses, expected, ...allowed) {
  assert.ok(statuses.has(expected), `${expected} is not among ${[...statuses]}.`);
  assert.deepEqual([...statuses].filter((status) => ![expected, ...allowed].includes(status)), []);
}

/** Writes `piece` again and again, as fast as it is read, until the hall answers or hangs up. */
async function endless(hall, start, piece) {
  const { socket, status } = await begin(hall.address, start);
  const pour = () => {
    while (socket.writable && socket.write(piece));
  };
  socket.on("drain", pour);
  pour();
  return status.finally(() => socket.destroy());
}

/** Writes a byte a second, until the hall answers or hangs up. */
async function slow(hall, start) {
  const { socket, status } = await begin(hall.address, start);
  const drip = setInterval(() => socket.write("x"), 1000);
  return status.finally(() => (clearInterval(drip), socket.destroy()));
}

// A hall that hangs up on a sender may reset the connection before its answer is read, which gives 0.
describe("an ordinary score gets through", { concurrency: 2 }, () => {
  test("slow heads and slow bodies, which are cut off", async (t) => {
    const statuses = await withstand(t, async (hall) => {
      const starts = [post(hall).slice(0, -4), post(hall, { "content-length": 15_000 }) + " ".repeat(14_000), post(hall, { "content-length": 599_000 }) + " ".repeat(500_000)];
      return (await Promise.all(starts.map((start) => inTurns(80, 80, () => slow(hall, start))))).flat();
    });
    assertOnly(statuses, 408, 429, 503, 0);
  });

  for (const trustsProxy of [false, true]) {
    test(`more stalled requests from one address than there is room for, ${trustsProxy ? "by a proxy" : "directly"}`, async (t) => {
      const hall = await serve(t, { trustsProxy });
      const [visitor, from] = [newVisitor(), "127.0.0.2"];
      const flood = await inTurns(950, 20, () => begin(hall.address, post(hall, { ...visitor, "content-length": 100 }), from));
      await taken(hall);
      // It did not have to wait for the first of them to be cut off.
      assert.equal(await Promise.race([flood[0].status, "waiting"]), "waiting");
      for (const { socket } of flood) socket.destroy();
      await eventually(async () => assert.equal(await statusOf(hall.address, head("GET", hall.address, "v1/health", visitor), from), 200));
    });
  }

  test("requests that say they are too large, which are refused unread", async (t) => {
    assertOnly(await withstand(t, (hall) => inTurns(2000, 100, () => statusOf(hall.address, post(hall, { "content-length": 50_000_000 })))), 413);
  });

  test("the largest bodies that are allowed", async (t) => {
    const texts = [sealed("r1", `columns.1.classic..5.400000.${"k".repeat(490_000)}`), "\\".repeat(290_000)];
    const bodies = [...texts.map((recording) => JSON.stringify({ ...newScore(), name: "Flood", recording })), `{"key":[${"0,".repeat(290_000)}0]}`].map(Buffer.from);
    let sent = 0;
    const statuses = await withstand(t, (hall) =>
      inTurns(900, 200, async () => {
        const body = bodies[sent++ % bodies.length];
        const { socket, status } = await begin(hall.address, post(hall, { "content-length": body.length }));
        socket.write(body);
        return status.finally(() => socket.destroy());
      }),
    );
    assertOnly(statuses, 400, 413, 422, 429, 503, 0);
  });

  test("bodies and heads that never end", async (t) => {
    const piece = Buffer.from(chunk(" ".repeat(50_000)));
    const statuses = await withstand(t, async (hall) => {
      const bodies = ["v1/scores", "v1/links", "v1/owner/backup", "v1/owner/restore"].map((path) =>
        inTurns(100, 40, () => endless(hall, post(hall, { "transfer-encoding": "chunked" }, path), piece)),
      );
      const heads = inTurns(100, 40, () => endless(hall, post(hall).slice(0, -4), "x".repeat(50_000)));
      return (await Promise.all([...bodies, heads])).flat();
    });
    assertOnly(statuses, 413, 400, 431, 503, 0);
  });
});

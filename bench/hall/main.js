// Measures the packed hall with a million scores stored, beside its baselines. docs/performance.md has the method.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { newKey, startHall } from "../../tests/e2e/support/hall.js";
import { Account } from "../../tests/hall/support/hosting.js";
import { PACKED } from "../../tests/hall/support/program.js";
import { UNPRIVILEGED } from "../../tests/hall/support/system.js";
import { ordinaryGames, TABLES } from "./games.js";
import { keyOf, PLAYERS, SCORES, writeHistory } from "./history.js";
import { ask, percentile, timed } from "./load.js";

const TURNS = Number(process.env.TURNS ?? 5);
const AT_ONCE = 32;
const MEGABYTES = 20_000;

const report = (label, figure) => console.log(`  ${label.padEnd(56)} ${figure}`);
const median = (values) => percentile(values, 0.5);
const ms = (time) => `${time.toFixed(1)} ms`;

async function startBaseline(file, ...flags) {
  const server = spawn(process.execPath, ["bench/hall/baseline.js", file, SCORES, ...flags], { stdio: ["ignore", "pipe", "inherit"] });
  const [address] = await once(createInterface(server.stdout), "line");
  return { address, server };
}

/** Each game has its own player. A seed belongs to a key, so they are the same at every turn. */
const senders = new Map();
function send(address, games, number) {
  if (!senders.has(number)) senders.set(number, newKey());
  return ask(`${address}v1/scores`, { key: senders.get(number), name: `Visitor ${number}`, recording: games[number] });
}

/** So that the next turn's games are new again. */
const forget = (address) => timed(senders.size, 4, (number) => ask(`${address}v1/player/delete`, { key: senders.get(number) }));

async function sending(hall, games, folder) {
  const [checked, unchecked] = [await startBaseline(join(folder, "checked.sqlite")), await startBaseline(join(folder, "unchecked.sqlite"), "unchecked")];
  const rates = new Map([hall, checked, unchecked].map((it) => [it, []]));
  try {
    // The first turn only warms up.
    for (let turn = 0; turn <= TURNS; turn++) {
      for (const [{ address }, list] of rates) list.push((await timed(games.length, AT_ONCE, (number) => send(address, games, number))).rate);
      await forget(hall.address);
    }
  } finally {
    for (const { server } of [checked, unchecked]) server.kill();
  }
  const [ours, node, believing] = [...rates.values()].map((list) => median(list.slice(1)));
  report("Node with verify.js and SQLite", `${node.toFixed(0)} scores a second`);
  report("Node and SQLite, storing them unchecked", `${believing.toFixed(0)} scores a second`);
  report("The hall", `${ours.toFixed(0)} scores a second: ${(ours / node).toFixed(2)}× the first, and the second is ${(believing / ours).toFixed(1)}× that`);
}

async function reading(address, count) {
  const table = (number) => TABLES[number % TABLES.length];
  const top = await timed(count, 1, async (number) => {
    if ((await ask(`${address}v1/scores?table=${table(number)}`)).rows.length !== 10) throw new Error("That was no top ten.");
  });
  const places = [];
  const own = await timed(count, 1, async (number) => {
    places.push((await ask(`${address}v1/player/place`, { key: keyOf(1 + ((number * 7919) % PLAYERS)), table: table(number) })).place);
  });
  return { top: top.times, own: own.times, lowest: Math.max(...places) };
}

const games = await ordinaryGames();
const account = new Account();
const [data, scratch] = [account.folder("data"), account.folder("scratch")];
try {
  await writeHistory(join(scratch, "history.txt"), games);
  const began = performance.now();
  execFileSync(PACKED, ["import", join(scratch, "history.txt"), "--data", data]);
  rmSync(join(scratch, "history.txt"));
  console.log(`${SCORES} scores of ${PLAYERS} players, imported in ${((performance.now() - began) / 1000).toFixed(0)} s`);

  console.log("\nhall serve");
  const hall = await startHall({ program: PACKED, data, flags: ["--trust-proxy", "--room", `${MEGABYTES}`] });
  try {
    await sending(hall, games, scratch);
    const { top, own, lowest } = await reading(hall.address, 2000);
    report("A top ten: median; p99", `${ms(median(top))}; ${ms(percentile(top, 0.99))}`);
    report(`A player's own place, down to ${lowest}: median; p99`, `${ms(median(own))}; ${ms(percentile(own, 0.99))}`);
    const kilobytes = readFileSync(`/proc/${hall.process.pid}/status`, "ascii").match(/VmHWM:\s*(\d+)/)[1];
    report("Memory, at its highest", `${((kilobytes * 1024) / 1e6).toFixed(0)} MB`);
  } finally {
    await hall.stop();
    await hall.remove();
  }

  console.log("\nAs CGI under Apache");
  execFileSync("chown", ["-R", `${UNPRIVILEGED.uid}:${UNPRIVILEGED.gid}`, data]);
  const cgi = await account.usualHall();
  cgi.beside("hall-settings.txt", `data = ${data}\nroom = ${MEGABYTES}\ntrust-proxy = yes\n`);
  const { top, own } = await reading(cgi.address, 200);
  const { times } = await timed(200, 1, (number) => send(cgi.address, games, number));
  report("A top ten; a player's own place; a score: medians", [top, own, times].map(median).map(ms).join("; "));
} finally {
  await account.remove();
}

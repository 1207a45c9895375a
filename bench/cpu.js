// What play costs the main thread, beside baselines measured in the same run.

import { setTimeout as wait } from "node:timers/promises";
import { begin, call, median, play, playColumns, PLAYERS, pressKeys, runThroughMaze, wanderInQuest } from "./players.js";

const CPU_SECONDS = 4;
const TURNS = Number(process.env.TURNS ?? 5);
const [SMALL, WHOLE] = ["8×8 put each frame", "320×256 put each frame"];

/** Runs in the page: converts an indexed picture of this size and puts it, every frame. */
function baseline([width, height]) {
  const canvas = Object.assign(document.createElement("canvas"), { width: 320, height: 256 });
  canvas.style.cssText = "width:640px;image-rendering:pixelated";
  document.body.append(canvas);
  const context = canvas.getContext("2d");
  const image = width ? new ImageData(width, height) : null;
  const pixels = new Uint32Array(image?.data.buffer ?? 0);
  const indexed = new Uint8Array(pixels.length);
  const palette = Uint32Array.from({ length: 256 }, (_, index) => 0xff000000 | (index * 0x010305));
  const frame = (time) => {
    indexed[0] = time;
    for (let at = 0; at < pixels.length; at++) pixels[at] = palette[indexed[at]];
    if (image) context.putImageData(image, 0, 0);
    requestAnimationFrame(frame);
  };
  requestAnimationFrame(frame);
}

const still = (_, seconds) => wait(seconds * 1000);
const looping = (size, activity = still) => ({ open: (page) => page.evaluate(baseline, size), activity });
const playing = (game, filling) => ({ open: (page) => begin(page, game, filling), activity: (page, seconds) => play(page, game, seconds) });
const eachGame = (suffix, filling) => Object.fromEntries(Object.keys(PLAYERS).map((game) => [game + suffix, playing(game, filling)]));

const GAME_PAGES = {
  ...eachGame("", false),
  "batball, capsules": { ...playing("batball"), open: (page) => begin(page, "batball").then(() => call(page, "start", { game: "batball", mode: "capsules", seed: 1 })) },
  "columns, arcade": { open: (page) => begin(page, "columns"), activity: (page, seconds) => playColumns(page, "arcade", seconds) },
  "columns, duel": { open: (page) => begin(page, "columns"), activity: (page, seconds) => playColumns(page, "duel", seconds) },
  "maze, at a run": { open: (page) => begin(page, "maze"), activity: runThroughMaze },
  "maze quest": { open: (page) => begin(page, "maze"), activity: wanderInQuest },
};

/** How each page is opened, and what is then done to it. */
const PAGES = {
  "empty frame loop": looping([0, 0]),
  [SMALL]: looping([8, 8]),
  [`${SMALL}, under BatBall's keys`]: looping([8, 8], (page, seconds) => pressKeys(page, Array(3 * seconds).fill("KeyZ"), PLAYERS.batball)),
  [WHOLE]: looping([320, 256]),
  ...GAME_PAGES,
  ...eachGame(", filling the window", true),
};

/** Milliseconds of the main thread's own time in each second of `activity`. */
async function busyPerSecond(session, activity) {
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const busy = async () => (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value;
  await activity(1);
  const [before, began] = [await busy(), performance.now()];
  await activity(CPU_SECONDS);
  return (1e6 * ((await busy()) - before)) / (performance.now() - began);
}

/** Measures each `{ open, activity, site }`, and gives each one's list of costs. */
async function measureInTurn(withPage, pages) {
  const costs = pages.map(() => []);
  // In turn, so that a change in the machine's speed falls on all alike.
  for (let turn = 0; turn < TURNS; turn++) {
    for (const [index, { open, activity, site }] of pages.entries()) {
      await withPage(async (page, session) => {
        await open(page);
        costs[index].push(await busyPerSecond(session, (seconds) => activity(page, seconds)));
      }, site);
    }
  }
  return costs;
}

const summary = (turns) => `${median(turns).toFixed(1)} ms/s (${Math.min(...turns).toFixed(0)} to ${Math.max(...turns).toFixed(0)})`;
const ratio = (turns, others) => `${(median(turns) / median(others)).toFixed(2)}×`;

export async function cpu(withPage, report) {
  const names = Object.keys(PAGES);
  const costs = await measureInTurn(withPage, Object.values(PAGES));
  const [whole, small] = [WHOLE, SMALL].map((name) => costs[names.indexOf(name)]);
  for (const [index, turns] of costs.entries()) {
    report(names[index], `${summary(turns)}, ${ratio(turns, whole)} whole frame, ${ratio(turns, small)} 8×8`);
  }
}

/** Each game in our build, beside the same in the build that is served at `site`. A sequel is set beside that build's BatBall. */
export async function cpuAgainst(site, withPage, report) {
  const names = Object.keys(GAME_PAGES);
  const originals = names.filter((name) => !/arcade|duel|capsules|blast|quest|sprint/.test(name));
  const costs = await measureInTurn(withPage, [...Object.values(GAME_PAGES), ...originals.map((name) => ({ ...GAME_PAGES[name], site }))]);
  for (const [index, name] of names.entries()) {
    const rival = originals.includes(name) ? name : "batball";
    const [ours, theirs] = [costs[index], costs[names.length + originals.indexOf(rival)]];
    report(name, `${summary(ours)} against ${rival} at ${summary(theirs)}: ${ratio(ours, theirs)}`);
  }
}

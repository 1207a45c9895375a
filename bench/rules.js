// How fast the rules run unseen: verifying, resuming, and solving a Scramble board.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { median } from "./players.js";

// Columns cannot be made to last an hour, so it is measured apart.
const LONG_GAMES = {
  batball: "game=batball&seed=1",
  maze: "game=maze&seed=1",
  geoglyph: "game=geoglyph&glyphs=5&seed=1",
  scramble: "game=scramble&mode=computer&target=200&seed=1",
};

const record = (length, address) =>
  execFileSync("cargo", ["run", "--quiet", "--example", "recordings", "--", length, address], { encoding: "utf8" });

/** Runs in the page: eleven timings of a recording, and its length in minutes. */
async function timeVerifying(recording) {
  const { verify } = await import("./pkg/verify.js");
  await verify("").catch(() => {});
  const times = [];
  let result;
  for (let round = 0; round < 11; round++) {
    const began = performance.now();
    result = await verify(recording);
    times.push(performance.now() - began);
  }
  return { times, minutes: result.ticks / 3600 };
}

export async function replay(withPage, report) {
  const time = (recording) =>
    withPage(async (page) => {
      await page.goto("embed.html");
      return page.evaluate(timeVerifying, recording);
    });
  for (const [game, address] of Object.entries(LONG_GAMES)) {
    const [short, long] = [await time(record("minutes=6", address)), await time(record("minutes=60", address))];
    // The quickest of each, by when the browser has finished optimising the module.
    const [hour, tenth] = [Math.min(...long.times), Math.min(...short.times)];
    report(`${game}: verifying an hour`, `first ${long.times[0].toFixed(0)} ms, quickest ${hour.toFixed(0)}, ${(hour / tenth).toFixed(1)}× six minutes`);
  }
  const columns = await time(record("finished", "game=columns&seed=1"));
  report(`columns: verifying ${columns.minutes.toFixed(0)} minutes, scaled to an hour`, `${((median(columns.times) * 60) / columns.minutes).toFixed(0)} ms`);

  const save = readFileSync("tests/fixtures/long/geoglyph-1000-moves.txt", "utf8");
  const { times } = await time(save);
  report("geoglyph: playing 1,000 moves back, as resuming does", `first ${times[0].toFixed(0)} ms`);
}

export async function solve(withPage, report) {
  await withPage(async (page) => {
    await page.goto("embed.html");
    // Showing the title deals one board for the bot and solves it, so its time is an upper bound.
    const times = await page.evaluate(async () => {
      const element = document.querySelector("type-in-arcade");
      await element.start({ game: "scramble", mode: "computer" });
      element.setAttribute("game", "scramble");
      const times = [];
      for (let seed = 0; seed < 100; seed++) {
        const began = performance.now();
        element.setAttribute("seed", seed);
        element.snapshot();
        times.push(performance.now() - began);
        await new Promise(requestAnimationFrame);
      }
      return times;
    });
    report("scramble: dealing and solving a board, 100 times", `median ${median(times).toFixed(1)} ms, longest ${Math.max(...times).toFixed(1)}`);
  });
}

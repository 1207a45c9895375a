// Keeps each game in play with real key presses, at a brisk human pace.

import { setTimeout as wait } from "node:timers/promises";

export const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

export const call = (page, method, ...values) =>
  page.evaluate(([method, values]) => document.querySelector("type-in-arcade")[method](...values), [method, values]);

/**
 * Opens the iframe page, which is the element and nothing else, and begins a game. Unless it is to
 * fill the window, the element has the size that it takes in a page.
 */
export async function begin(page, game, fillWindow = false) {
  await page.goto("embed.html");
  if (!fillWindow) await page.locator("type-in-arcade").evaluate(({ style }) => (style.cssText = "width:640px;height:560px"));
  await call(page, "start", { ...PLAYERS[game].wish, game, seed: 1 });
}

/** The keys for a move in geoGlyph: to the first pair that makes a line, select, and swap. */
function geoglyphKeys({ board, cursor, settled }) {
  const makesLine = (a, b) => {
    const cells = [...board.join("")];
    [cells[a], cells[b]] = [cells[b], cells[a]];
    const lines = [0, 1, 2, 3, 4, 5, 6, 7].flatMap((n) => [cells.slice(8 * n, 8 * n + 8), cells.filter((_, at) => at % 8 === n)]);
    return lines.some((line) => /(.)\1\1/.test(line.join("")));
  };
  const steps = (count, less, more) => Array(Math.abs(count)).fill(count < 0 ? less : more);
  for (let cell = 0; settled && cell < 64; cell++) {
    const across = cell % 8 < 7 && makesLine(cell, cell + 1);
    if (!across && !(cell < 56 && makesLine(cell, cell + 8))) continue;
    const walk = [...steps((cell % 8) - cursor.x, "ArrowLeft", "ArrowRight"), ...steps((cell >> 3) - cursor.y, "ArrowUp", "ArrowDown")];
    return [...walk, "Space", across ? "ArrowRight" : "ArrowDown"];
  }
  return [];
}

const ROUND = ["ArrowRight", "ArrowDown", "ArrowLeft", "ArrowUp"];

/** For each game: the next keys to press, how long each is held, and the time from one to the next. */
export const PLAYERS = {
  batball: {
    keys: ({ ball, bat, waiting }) => [waiting ? "Space" : ball.x < 2 * bat ? "KeyZ" : "KeyX"],
    holdMs: 200,
    everyMs: 330,
  },
  columns: {
    keys: (_, turn) => ["ArrowUp", ...Array(1 + (turn % 3)).fill(turn % 2 ? "ArrowLeft" : "ArrowRight"), "ArrowUp", "ArrowDown"],
    holdMs: 70,
    everyMs: 400,
  },
  maze: { keys: (_, turn) => [ROUND[turn % 4]], holdMs: 450, everyMs: 900 },
  geoglyph: { keys: geoglyphKeys, holdMs: 70, everyMs: 400 },
  scramble: {
    wish: { mode: "computer" },
    keys: (_, turn) => ["Space", ROUND[turn % 4], "Space", ROUND[(turn + 1) % 4], "Space", "Space"],
    holdMs: 70,
    everyMs: 400,
  },
};

/** Plays for `seconds`, beginning again whenever the game ends. */
export async function play(page, game, seconds) {
  const { wish, keys, holdMs, everyMs } = PLAYERS[game];
  const end = Date.now() + seconds * 1000;
  for (let turn = 0; Date.now() < end; turn++) {
    const { phase, detail } = await call(page, "snapshot");
    if (phase !== "playing") await call(page, "start", { ...wish, game, seed: turn });
    const next = phase === "playing" ? keys(detail, turn) : [];
    if (next.length === 0) await wait(everyMs);
    for (const key of next) {
      if (Date.now() >= end) return;
      await page.keyboard.press(key, { delay: holdMs });
      await wait(everyMs - holdMs);
    }
  }
}

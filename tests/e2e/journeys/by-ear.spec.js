// These players have the keyboard, the accessibility tree and the live log, and never a snapshot.

import { announced, expect, test } from "../support/journey.js";
import { moves } from "../support/players/geoglyph.js";
import { WAYS } from "../support/players/maze.js";
import { dictionaryRead, POINTS, pushesFor, wordsOn } from "../support/players/scramble.js";

const OPPOSITE = { left: "right", right: "left", up: "down", down: "up" };

const hear = (arcade) => announced(arcade).textContent();

async function start(arcade, name) {
  await expect(arcade.element.getByRole("dialog", { name }).getByRole("button", { name: /^Play/ }).first()).toBeFocused();
  await arcade.keys("Enter");
  await expect(arcade.element.getByRole("alert")).toContainText("Pause menu");
  await expect(arcade.element.getByRole("application", { name })).toBeFocused();
}

test("a geoGlyph move, worked out from the rows as they are read out", async ({ arcade, keyboard }) => {
  await arcade.open("#game=geoglyph&seed=3");
  await start(arcade, "geoGlyph");
  const [, column, row] = (await hear(arcade)).match(/On .+ ([A-H])([1-8])/);
  const x = "ABCDEFGH".indexOf(column);
  await arcade.advance(120);

  const board = [];
  await keyboard.pushTimes(1 - row, "up", "down");
  for (let y = 0; y < 8; y++) {
    if (y) await keyboard.push("down");
    await arcade.keys("r");
    board.push((await hear(arcade)).match(`Row ${y + 1}: ([^.]+)`)[1].split(", "));
  }

  const [{ from, way }] = moves(board);
  await keyboard.moveCursor({ x, y: 7 }, from);
  await keyboard.push("fire");
  expect(await hear(arcade)).toContain(`Selected ${board[from.y][from.x]} ${"ABCDEFGH"[from.x]}${from.y + 1}`);
  await keyboard.push(way);
  await arcade.advance(400);
  expect(await hear(arcade)).toMatch(/^Matched .+ (\d+) points\. Score \1, bar \1 of 64/);
});

test("a Scramble word, found in the letters as they are read out, marked and scored", async ({ arcade, keyboard, page }) => {
  await arcade.open("#game=scramble&seed=5&minutes=0");
  await dictionaryRead(page);
  await start(arcade, "Scramble");
  const opening = await hear(arcade);
  const grid = [...opening.matchAll(/Row \d: ([A-Z ]+)/g)].map(([, letters]) => letters.replaceAll(" ", ""));
  const [, row, column] = opening.match(/On [A-Z], row (\d), column (\d)/);

  const [found] = wordsOn(grid);
  const heard = [];
  for (const push of pushesFor({ x: column - 1, y: row - 1 }, [found], { done: true })) {
    await keyboard.push(push);
    heard.push(await hear(arcade));
  }
  for (const words of [`Marked ${[...found.word].join(" ")}.`, `Entered ${found.word}.`, "Done key.", "The round is over."]) {
    expect(heard.join("")).toContain(words);
  }
  await arcade.advance(400);
  await expect(arcade.element.getByRole("log")).toContainText(`${found.word} accepted, ${POINTS[found.word.length]} points`);
});

test("a maze, corridor by corridor, from its exits as they are read out", async ({ arcade, keyboard, page }) => {
  await arcade.open("#game=maze&mode=generated&size=16&seed=7");
  await start(arcade, "Through the Square Window");

  async function surroundings() {
    const text = await hear(arcade);
    const [, column, row] = text.match(/Column (\d+), row (\d+)/);
    const exits = [...text.matchAll(/(right|left|up|down) (\d+)/g)].map(([, way, steps]) => ({ way, steps: Number(steps) }));
    return { x: Number(column), y: Number(row), exits };
  }

  async function go(way, steps) {
    for (let step = 0; step < steps; step++) await page.keyboard.press(`Arrow${way[0].toUpperCase()}${way.slice(1)}`);
    await arcade.advance(4 * steps + 20);
  }

  const visited = new Set();
  /** Tries every corridor from here, and comes back unless one led to F. */
  async function explore() {
    const { x, y, exits } = await surroundings();
    visited.add(`${x},${y}`);
    for (const { way, steps } of exits) {
      const end = { x: x + WAYS[way].x * steps, y: y + WAYS[way].y * steps };
      if (visited.has(`${end.x},${end.y}`)) continue;
      await go(way, steps);
      if ((await hear(arcade)).includes("You have reached F")) return true;
      expect(await surroundings()).toMatchObject(end);
      if (await explore()) return true;
      await go(OPPOSITE[way], steps);
    }
    return false;
  }

  expect(await explore()).toBe(true);
  await arcade.advance(400);
  await expect(arcade.menu.getByRole("textbox", { name: "Your name" })).toBeFocused();
  await keyboard.sign("EAR");
  expect(await arcade.menu.ariaSnapshot()).toContain("1. EAR");
});

// This player has the keyboard, the accessibility tree and the live log, and never a snapshot.

import { announced, expect, test } from "../support/journey.js";
import { moves } from "../support/players/geoglyph.js";

const hear = (arcade) => announced(arcade).textContent();

test("a geoGlyph move, worked out from the rows as they are read out", async ({ arcade, keyboard }) => {
  await arcade.open("#game=geoglyph&seed=3");
  await expect(arcade.element.getByRole("dialog", { name: "geoGlyph" }).getByRole("button", { name: /^Play/ }).first()).toBeFocused();
  await arcade.keys("Enter");
  const card = arcade.element.getByRole("dialog", { name: "No Pressure" });
  await expect(card).toContainText("Pause menu");
  await expect(card.getByRole("button", { name: "Start" })).toBeFocused();
  await arcade.keys("Enter");
  await expect(arcade.element.getByRole("application", { name: "geoGlyph" })).toBeFocused();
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

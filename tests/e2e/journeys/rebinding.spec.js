import { expect, test } from "../support/journey.js";

const cursors = async (arcade) => (await arcade.snapshot()).detail.players.map(({ cursor }) => [cursor.x, cursor.y]);

test("both players change a key, a conflict is explained, and a reset puts them back", async ({ arcade, keyboard }) => {
  const choose = async (...names) => {
    for (const name of names) await keyboard.choose(name);
  };
  await arcade.open("#game=scramble&mode=versus&minutes=0");
  await choose("More", "Controls", "Change two-player keys", "Player 1: Left");
  await arcade.keys("q");
  await choose("Player 2: Up");
  await arcade.keys("q");
  await expect(arcade.message).toContainText("Q is already “Player 1: Left”");
  await arcade.keys("i");
  await expect(arcade.button("Player 2: Up")).toHaveText("Player 2: Up I");
  await choose("Player 2: Down");
  await arcade.keys("Escape");
  await expect(arcade.button("Player 2: Down")).toHaveText("Player 2: Down Arrow Down");

  await arcade.reload();
  await choose("Play");
  await expect(arcade.message).toContainText("W Q S D, Space: Player 1 of two");
  await arcade.keys(["a", "ArrowUp"]);
  expect(await cursors(arcade)).toEqual([[2, 2], [2, 2]]);
  await arcade.keys(["q", "i"]);
  expect(await cursors(arcade)).toEqual([[1, 2], [2, 1]]);

  await arcade.keys("p");
  await choose("Controls", "Change two-player keys", "Reset keys", "Back", "Back", "Back", "Resume");
  await arcade.keys(["q", "i"]);
  expect(await cursors(arcade)).toEqual([[1, 2], [2, 1]]);
  await arcade.keys(["a", "ArrowUp"]);
  expect(await cursors(arcade)).toEqual([[0, 2], [2, 0]]);
});

test("a key changed in one game leaves the others alone", async ({ arcade }) => {
  await arcade.open("#game=columns&seed=7");
  await arcade.press("More", "Controls", "Change keys", "Left");
  await arcade.keys("x");
  await arcade.press("Back", "Back", "Back", "Play");
  const { x } = (await arcade.until(({ detail }) => detail.falling)).detail.falling;
  await arcade.keys("x");
  expect((await arcade.snapshot()).detail.falling.x).toBe(x - 1);

  await arcade.open("#game=batball");
  await arcade.press("Play Arcade");
  const { bat } = (await arcade.snapshot()).detail;
  await arcade.keys("x", 20);
  expect((await arcade.snapshot()).detail.bat).toBeGreaterThan(bat);
});

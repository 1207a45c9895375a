import { ending, expect, test } from "../support/journey.js";
import { giveUp, scoreOver, steer } from "../support/players/columns.js";

test("by mouse alone, from the title to a name that is still there after a reload", async ({ arcade, mouse, page }) => {
  await arcade.open("#game=columns&seed=7");
  await arcade.press("Play");
  await expect(arcade.message).toContainText("The buttons steer wherever you point");
  await scoreOver(mouse, 0);
  const { score } = await giveUp(arcade);

  await ending(arcade);
  await expect(arcade.menu.getByRole("paragraph")).toContainText([`Your result is ${score}`, "number 1 in the table"]);
  await mouse.sign("ZAC");
  await arcade.reload();
  await expect(page.locator("#scores li")).toHaveText([`ZAC ${score}`]);
  await arcade.press("More", "High scores");
  await expect(arcade.button("1. ZAC")).toContainText(`ZAC ${score} `);
});

test("a clicked button ignores the mouse until it moves, so the next click steers", async ({ arcade, mouse }) => {
  const levelButton = [260, 142];
  await arcade.open("#game=columns&seed=7");
  await arcade.press("Play");
  const { level, detail } = await arcade.until(({ detail }) => detail.falling);
  await mouse.click(levelButton, "left");
  await mouse.click(levelButton, "left");
  expect(await arcade.snapshot()).toMatchObject({ level: level + 1, detail: { falling: { x: detail.falling.x - 1 } } });
  await steer(mouse, "right");
  await mouse.click(levelButton, "left");
  expect(await arcade.snapshot()).toMatchObject({ level: level + 2, detail: { falling: { x: detail.falling.x } } });
});

test("closing the tab in mid-game loses nothing, and resuming counts down", async ({ arcade, keyboard }) => {
  await arcade.open("#game=columns&seed=7");
  await arcade.keys("Enter");
  await scoreOver(keyboard, 0);
  const { tick, score, detail } = await arcade.snapshot();

  await arcade.reload();
  await keyboard.choose("Resume saved game");
  await arcade.advance(60);
  expect(await arcade.snapshot()).toMatchObject({ tick, score, detail });
  await arcade.advance(60);
  expect((await arcade.snapshot()).tick).toBeGreaterThan(tick);
});

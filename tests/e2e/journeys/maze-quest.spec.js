import { announced, ending, expect, test } from "../support/journey.js";

test("a quest by ear: up to the second floor, through a reload, into the dark and the table", async ({ arcade, keyboard, page }) => {
  await arcade.open("#game=maze&mode=quest&seed=1");
  await arcade.press("Play");
  await expect(arcade.menu).toContainText("Every step burns oil");
  await arcade.press("Start");
  await arcade.advance(2);
  while ((await arcade.snapshot()).detail.floor === 1) {
    const [, way] = /Next: [^.]*go (\w+)/.exec(await announced(arcade).textContent()) ?? [];
    await keyboard.push(way ?? "fire");
    await arcade.advance(way ? 16 : 45);
  }
  const { score, detail } = await arcade.snapshot();
  expect(detail).toMatchObject({ floor: 2, lamp: 120, walker: { x: 0, y: 0 } });
  expect(score).toBeGreaterThan(250);

  await arcade.reload();
  await arcade.press("Resume saved game");
  expect(await arcade.snapshot()).toMatchObject({ score, detail });
  await arcade.call("resume");
  await arcade.keys(Array(120).fill("0"), 0);
  await arcade.until(({ phase }) => phase === "over");
  await ending(arcade);
  await expect(arcade.menu).toContainText("Lost in the dark on floor 2");
  await keyboard.sign("TONI");
  expect(await arcade.call("scores")).toMatchObject([{ name: "TONI", mode: "quest", score }]);
  await expect(page.locator("#scores li")).toHaveText([`TONI ${score}`]);
});

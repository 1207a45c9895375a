// Input as hands give it: a mouse that strays, a pen that hovers, a double click, and keys that others want.

import { Arcade } from "../support/arcade.js";
import { detailOf, expect, fallingOf, finishBatBall, phaseOf, tag, test } from "../support/host.js";
import { installVimium, takenByVimium } from "../support/vimium.js";

const settledBat = async (arcade) => (await arcade.laidOut(), await arcade.advance(40), (await detailOf(arcade)).bat);

test("the bat follows a mouse that strays over the bar or the page, and a hovering pen", async ({ playing, page, context }) => {
  const arcade = await playing("batball");
  const { x, y, width, height } = await arcade.picture.boundingBox();
  const [left, right] = [x + width / 4, x + (width * 3) / 4];
  await page.mouse.move(left, y + height - 5);
  await page.mouse.move(left, y + height + 10);
  await page.mouse.move(right, y + height + 10);
  expect(await settledBat(arcade)).toBeGreaterThan(24);
  await page.mouse.move(left, y + height + 80);
  expect(await settledBat(arcade)).toBeLessThan(12);

  const session = await context.newCDPSession(page);
  await session.send("Input.dispatchMouseEvent", { type: "mouseMoved", pointerType: "pen", x: right, y: y + 100 });
  expect(await settledBat(arcade)).toBeGreaterThan(24);
});

test("the second half of a double click on Start or Play makes no move", async ({ embed, page }) => {
  const arcade = await embed(tag(`game="columns"`));
  await arcade.press("Play");
  await arcade.button("Start").dblclick();
  await arcade.advance(30);
  expect((await fallingOf(arcade)).x).toBe(2);
  await arcade.keys("Escape");
  await arcade.button("Play").dblclick();
  await arcade.advance(30);
  expect((await fallingOf(arcade)).x).toBe(2);
  await page.mouse.down();
  await arcade.advance(2);
  expect((await fallingOf(arcade)).x).toBe(1);
});

test("under Vimium, letters steer, spell and can be chosen as keys", async ({ playing, page }) => {
  await installVimium(page);
  const arcade = await playing("batball");
  const { bat } = await detailOf(arcade);
  await arcade.keys("x", 6);
  expect((await detailOf(arcade)).bat).toBeGreaterThan(bat);

  await arcade.press("Menu", "Controls", "Change keys", "Left");
  await expect(arcade.element.getByRole("application", { name: "Press a key for “Left”" })).toBeFocused();
  await arcade.keys("j");
  await expect(arcade.button("Left J")).toBeFocused();

  // A game that ends with no name to ask for, while letters are still being pressed.
  await arcade.call("start", { game: "columns", mode: "duel", seed: 7, options: "strength=3" });
  await arcade.until(() => document.querySelector("type-in-arcade").shadowRoot.querySelector("[data-guarded]"), null, { hz: 4 });
  await arcade.keys("d");
  await arcade.ready();
  await expect(arcade.button("Play again")).toBeFocused();

  await arcade.call("start", { game: "scramble", seed: 7 });
  await arcade.advance(60);
  const letter = (await detailOf(arcade)).grid[0][0];
  await arcade.keys(letter.toLowerCase());
  expect((await detailOf(arcade)).players[0].marked).toBe(letter);
  await arcade.keys("Escape");
  expect(await phaseOf(arcade)).toBe("paused");
  await arcade.keys("q");
  expect(await takenByVimium(page)).toEqual(["q"]);
});

test("the picture is no field: an input method cannot write in it, and a screen reader finds an application", async ({ playing, page, context }) => {
  const arcade = await playing("maze");
  const session = await context.newCDPSession(page);
  await session.send("Input.imeSetComposition", { text: "か", selectionStart: 1, selectionEnd: 1 });
  await page.keyboard.insertText("か");
  await page.keyboard.press("q");
  await expect(arcade.picture).toHaveText("");

  const { nodes } = await session.send("Accessibility.getFullAXTree");
  const { properties, name } = nodes.find(({ role }) => role?.value === "application");
  expect(name.value).toBe("Through the Square Window");
  expect(properties.map(({ name }) => name)).toContain("focused");
  expect(properties.map(({ name }) => name)).not.toContain("editable");
});

test("a portal that focuses the frame gives the game the keys, and one that does not keeps them", async ({ site, page }) => {
  const frame = `<iframe src="${site.url.replace("host.test", "games.test")}arcade/embed.html#game=columns" width="640" height="560"`;
  for (const focusesOnLoad of [true, false]) {
    await page.goto(await site.publish(`<input autofocus>${frame} onload="${focusesOnLoad ? "this.focus()" : ""}"></iframe>`));
    const arcade = await new Arcade(page.frames()[1]).loaded();
    if (!focusesOnLoad) {
      await expect(page.locator("input")).toBeFocused();
      await page.evaluate(() => frames[0].focus());
    }
    await expect(arcade.button("Play")).toBeFocused();
    await arcade.keys("Enter");
    await expect(arcade.button("Start")).toBeFocused();
  }
});

test("an ending's button takes the first click after another tab has added a score", async ({ playing, page, context }) => {
  const arcade = await playing("batball");
  const other = await new Arcade(await context.newPage()).open(page.url());
  await page.bringToFront();
  await finishBatBall(arcade);
  await arcade.keys("Enter");
  await other.page.bringToFront();
  await finishBatBall(other);
  await page.bringToFront();
  const button = await arcade.button("Watch the replay").elementHandle();
  await button.hover();
  await page.mouse.down();
  await expect(arcade.menu.locator(".pair")).toHaveCount(1);
  // Any change refreshes the menu, which then has the other tab's row.
  await arcade.evaluate((element) => element.setAttribute("muted", ""));
  await expect(arcade.menu.locator(".pair")).toHaveCount(2);
  await button.hover();
  await page.mouse.up();
  expect(await phaseOf(arcade)).toBe("replay");
});

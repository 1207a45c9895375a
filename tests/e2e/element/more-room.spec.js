// Full screen, and "open in its own tab".

import { Arcade } from "../support/arcade.js";
import { expect, fallingOf, phaseOf, tag, test } from "../support/host.js";

const frameBox = (arcade) => arcade.element.locator(".frame").boundingBox();
const wholeWindow = (page) => page.evaluate(() => ({ x: 0, y: 0, width: innerWidth, height: innerHeight }));

async function framed({ site, page }, attributes) {
  const source = `${site.url.replace("host.test", "arcade.test")}arcade/embed.html#game=columns`;
  await page.goto(await site.publish(`<!doctype html><input autofocus><iframe src="${source}" width="640" height="584" ${attributes}></iframe>`));
  const arcade = await new Arcade(await (await page.locator("iframe").elementHandle()).contentFrame()).loaded();
  await expect(page.locator("input")).toBeFocused();
  await arcade.press("Play", "Start");
  await arcade.keys("ArrowRight");
  return arcade;
}

test("full screen comes and goes mid-game, and the keys still work", async ({ playing, page }) => {
  const arcade = await playing("columns");
  const before = await frameBox(arcade);
  await arcade.press("Full screen");
  await expect(arcade.button("Leave full screen")).toBeVisible();
  expect(await page.evaluate(() => document.fullscreenElement?.localName)).toBe("type-in-arcade");
  expect(await frameBox(arcade)).toEqual(await wholeWindow(page));
  await arcade.keys("ArrowRight");
  await arcade.press("Leave full screen");
  await expect(arcade.button("Full screen")).toBeVisible();
  await arcade.keys("ArrowRight");
  expect((await fallingOf(arcade)).x).toBe(4);
  expect(await frameBox(arcade)).toEqual(before);
});

test("filling the window works inside a host's transformed or stacked box", async ({ embed, page }) => {
  await page.addInitScript(() => delete Element.prototype.requestFullscreen);
  const header = `<div style="position:fixed;inset:0 0 auto;height:40px;z-index:5;background:red"></div>`;
  const arcade = await embed(`${header}<div style="width:500px;margin:60px;transform:translateZ(0)">${tag(`game="columns"`)}</div>`);
  await arcade.press("Full screen");
  expect(await frameBox(arcade)).toEqual(await wholeWindow(page));
  expect(await page.evaluate(() => document.elementFromPoint(20, 20).localName)).toBe("type-in-arcade");
});

test("its own tab carries on an embed's game, filling the window", async ({ playing }) => {
  const arcade = await playing("columns");
  await expect(arcade.element).toContainText("after Rick Hughes");
  await arcade.keys("ArrowRight");
  const before = await arcade.snapshot();
  const tab = await new Arcade(await arcade.openOwnTab()).loaded();
  expect(await phaseOf(arcade)).toBe("paused");
  expect(await tab.snapshot()).toEqual(before);
  expect(await frameBox(tab)).toEqual(await wholeWindow(tab.page));
  await tab.advance(95);
  await tab.keys("ArrowRight");
  expect((await fallingOf(tab)).x).toBe(4);
  // Reloading must not take the game back to where the link had it.
  const further = await tab.snapshot();
  await tab.reload();
  await tab.follow("Resume saved game");
  expect(await tab.snapshot()).toEqual(further);
});

test("its own tab carries a game out of a cross-site frame, whose storage it does not share", { tag: "@long" }, async ({ site, page, newProfile }) => {
  const arcade = await framed({ site, page }, `allow="gamepad; fullscreen; autoplay"`);
  const before = await arcade.snapshot();
  const tab = await new Arcade(await arcade.openOwnTab()).loaded();
  expect(await tab.snapshot()).toEqual(before);
  await expect(tab.button("Open in its own tab")).toHaveCount(0);
  // Playwright does not partition storage, so a new profile stands in for that.
  const apart = await newProfile(await tab.page.evaluate(() => performance.getEntriesByType("navigation")[0].name));
  expect(await apart.snapshot()).toEqual(before);
});

test("a frame that is allowed neither full screen nor a new tab offers the link", async ({ site, page }) => {
  const arcade = await framed({ site, page }, `sandbox="allow-scripts allow-same-origin"`);
  await arcade.press("Full screen");
  await expect(arcade.message).toContainText("did not allow a new tab");
  await expect(arcade.menu.getByRole("textbox")).toHaveValue(/embed\.html#game=columns.*&resume=/);
});

// How the element looks on a host's page: before it loads, in their colours, and in little room.

import { games } from "../../../scripts/lib/catalogue.js";
import { styleOf } from "../../../www/site/snippets.js";
import { fixture } from "../support/entries.js";
import { holdModule } from "../support/files.js";
import { PHONE, expect, modernPage, tag, test } from "../support/host.js";

const SCREENS = { desktop: {}, phone: PHONE };

for (const [screen, options] of Object.entries(SCREENS)) {
  test.describe(`on a ${screen}`, () => {
    test.use(options);

    test("until the module arrives, each game's picture is where the game will be", { tag: screen === "phone" ? "@long" : [] }, async ({ site, page, arcade }) => {
      for (const { id } of games) {
        const releaseModule = await holdModule(page);
        await page.goto(await site.publish(modernPage(tag(`game="${id}"`))));
        const poster = arcade.element.locator(".poster canvas").last();
        await expect(poster).toBeVisible();
        expect(await poster.evaluate((it) => new Set(new Uint32Array(it.getContext("2d").getImageData(0, 0, it.width, it.height).data.buffer)).size)).toBeGreaterThan(2);
        const before = [await arcade.element.boundingBox(), await poster.boundingBox()];
        await releaseModule();
        await arcade.loaded();
        expect(await arcade.element.boundingBox()).toEqual(before[0]);
        const after = await arcade.picture.locator("canvas").boundingBox();
        for (const side in after) expect.soft(Math.abs(after[side] - before[1][side]), `${id} ${side}`).toBeLessThan(1.5);
      }
    });
  });
}

test("no other game's picture is shown while the module loads", async ({ site, page, arcade }) => {
  const [round, entry] = ["round", "entry"].map((name) => fixture(`kept/${name}`));
  const challenge = fixture("kept/links").match(/^challenge=.*/m)[0];
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  for (const [attributes, link, posters] of [
    [`game="maze" round="${round}"`, "", []],
    ["", `round=${round}`, []],
    ["", `entry=${entry}`, []],
    ["", challenge, []],
    [`kiosk="maze batball"`, "", ["maze"]],
    [`game="columns"`, "kiosk=batball,maze", ["batball"]],
  ]) {
    await arcade.open(`${await site.publish(modernPage(tag(attributes)))}${link && `#type-in-arcade&${link}`}`);
    expect(requests.splice(0).flatMap((url) => /posters\/(\w+)/.exec(url)?.[1] ?? []), `${attributes} ${link}`).toEqual(posters);
  }
});

test("the bar and the chooser take the host's colours and type, and a game's own menus do not", async ({ embed }) => {
  const look = "--arcade-background:#102030;--arcade-text:#f0e0d0;--arcade-accent:#ffcc00;--arcade-font:Georgia,serif";
  const [background, text, accent] = ["rgb(16, 32, 48)", "rgb(240, 224, 208)", "rgb(255, 204, 0)"];
  const arcade = await embed(`<div style="${look}">${tag()}</div>`);
  const bar = arcade.element.locator(".bar");
  await arcade.call("focus");
  await expect(arcade.element.locator(".frame")).toHaveCSS("background-color", background);
  await expect(bar).toHaveCSS("border-top-color", accent);
  await expect(arcade.button("Columns")).toHaveCSS("background-color", accent);
  await expect(arcade.button("BatBall")).toHaveCSS("background-color", background);
  for (const part of [bar, arcade.button("BatBall")]) {
    await expect(part).toHaveCSS("color", text);
    await expect(part).toHaveCSS("font-family", "Georgia, serif");
  }
  await arcade.press("BatBall");
  await expect(arcade.menu).not.toHaveCSS("background-color", background);
  await expect(arcade.button("More")).not.toHaveCSS("font-family", "Georgia, serif");
});

test.describe("in a table cell on a phone", () => {
  test.use(PHONE);

  test("a tag with a width shrinks, whether or not the embed panel wrote it", async ({ embed, page }) => {
    for (const style of [styleOf({ width: 640, look: {} }), "width: 640px"]) {
      const arcade = await embed(`<table><tr><td>${tag(`game="columns" style="${style}"`)}</table>`);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), style).toBe(390);
      expect((await arcade.element.boundingBox()).width, style).toBeGreaterThan(340);
    }
  });
});

const isWhole = (part) => part.evaluate((it) => it.scrollHeight <= it.clientHeight + 1 && it.scrollWidth <= it.clientWidth + 1);

test("at 480 px, Columns' credit has two lines beside its buttons", async ({ embed }) => {
  const arcade = await embed(tag(`game="columns" style="width:480px"`));
  await arcade.call("start");
  await expect(arcade.button("Plunge")).toBeVisible();
  const caption = arcade.element.locator(".caption");
  expect(await isWhole(caption)).toBe(true);
  expect(await caption.evaluate((it) => Math.round(it.clientHeight / parseFloat(getComputedStyle(it).lineHeight)))).toBeLessThan(3);
});

for (const [width, height] of [[320, 350], [320, 240], [300, 150]]) {
  test(`in a frame of ${width}×${height}, the main button, the credit and a warning are all in view`, { tag: "@long" }, async ({ site, page, arcade }) => {
    await page.setViewportSize({ width, height });
    await page.addInitScript(() => {
      Storage.prototype.setItem = () => {
        throw new Error("Full");
      };
    });
    for (const { id } of games) {
      await arcade.open(await site.publish(modernPage(`<body style="margin:0">${tag(`game="${id}" style="width:100vw;height:100vh"`)}`)));
      const play = arcade.menu.locator(".primary");
      await expect(play, id).toBeInViewport({ ratio: 0.99 });
      await play.focus();
      await arcade.keys("Enter");
      await expect(arcade.button("Start"), id).toBeInViewport({ ratio: 0.99 });
      await arcade.keys("Enter");
      await arcade.keys(["ArrowRight", "Space"], 10);
      await arcade.call("pause");
      await expect(arcade.button("Resume")).toBeInViewport({ ratio: 0.99 });
      const caption = arcade.element.locator(".caption");
      await expect(caption).toContainText("Not saving");
      for (const part of [caption, arcade.message]) {
        await expect.soft(part).toBeInViewport({ ratio: 0.99, timeout: 1000 });
        expect.soft(await isWhole(part), `${id} ${await part.textContent()}`).toBe(true);
      }
    }
  });
}

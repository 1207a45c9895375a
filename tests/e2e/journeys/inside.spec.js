// "Inside the program", by keyboard, touch and stick.

import { gunzipSync } from "node:zlib";
import { readFileSync } from "node:fs";
import { games } from "../../../scripts/lib/catalogue.js";
import { expectAccessible, expectLegibleInTheDark } from "../support/axe.js";
import { INSIDE_MODULE } from "../support/files.js";
import { tabTo } from "../support/hands.js";
import { PHONE } from "../support/host.js";
import { expect, finishColumns, openHostPage, test } from "../support/journey.js";
import { Pad } from "../support/pads.js";
import { stored } from "../support/probes.js";

const EXHIBITED = games.filter(({ inside }) => inside);

const button = (page, name) => page.getByRole("button", { name, exact: true });
const opened = (page) => button(page, "Step").waitFor();
const account = (page) => page.locator(".account");
const lit = (page, light) => page.locator(`.lines .${light} b`);

/** The figures beside the picture, by name. */
const readings = (page) => page.locator(".monitor dl div").evaluateAll((all) => Object.fromEntries(all.map(({ children }) => [...children].map((it) => it.textContent))));

/** Runs in the page: those of the picture, readings and account that are tiny, cut off or on top of another. */
function faultsOfMonitor(monitor) {
  const parts = [...monitor.querySelectorAll("canvas, dl, .account")].map((part) => ({ part, box: part.getBoundingClientRect() }));
  const overlap = (a, b) => a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const isFaulty = ({ part, box }) => box.width < 80 || part.scrollHeight > part.clientHeight + 2 || parts.some((other) => overlap(box, other.box));
  return parts.filter(isFaulty).map(({ part }) => part.localName);
}

test("by keyboard: from the title, through BatBall's trace to a failure, and back", async ({ arcade, page }) => {
  await arcade.open("embed.html#game=batball");
  for (const name of ["More", "Inside the program"]) {
    await tabTo(page, arcade.button(name));
    await page.keyboard.press("Enter");
  }
  await expect(button(page, "Step")).toBeFocused();

  const rows = readFileSync("tests/fixtures/batball-follow.csv", "ascii").split("\n").slice(1, 9);
  for (const [pass, key, xball, yball, bat] of rows.map((row) => row.split(","))) {
    if (key !== "-") await page.keyboard.down(`Key${key}`);
    await page.keyboard.press("Enter");
    if (key !== "-") await page.keyboard.up(`Key${key}`);
    expect(await readings(page)).toMatchObject({ pass, xball, yball, xbat: String(bat / 2) });
  }
  await expect(lit(page, "fired")).toHaveText(["110–120", "170–190", "210", "330–340", "360–380"]);

  await page.keyboard.press("PageDown");
  expect(await page.locator(".article").evaluate((it) => it.scrollTop)).toBeGreaterThan(0);

  const field = page.getByRole("spinbutton", { name: "xball" });
  await button(page, "Back").focus();
  await tabTo(page, field);
  await page.keyboard.type("<b>38");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert").filter({ hasText: "must be odd" })).toContainText("Not “<b>38”");
  await expect(field).toHaveValue("53");

  await tabTo(page, page.getByRole("switch", { name: "Line 250" }));
  await page.keyboard.press("Space");
  await tabTo(page, button(page, "Run on until it fails"));
  await page.keyboard.press("Enter");
  await expect(account(page)).toContainText("Subscript at line 250");
  await expect(lit(page, "failed")).toHaveText(["250"]);
  await expect(button(page, "Step")).toBeDisabled();

  await page.keyboard.press("Escape");
  await arcade.loaded();
  await expect(arcade.button("Inside the program")).toBeFocused();
  expect(await arcade.snapshot()).toMatchObject({ game: "batball", phase: "title" });
});

/** A page with a field on each side, whose hotkeys note every press that reaches them. */
const busyHost = (tag) => `<input id="before">${tag}<input id="after">
  <script>hotkeys = []; for (const type of ["keydown", "keypress"]) addEventListener(type, ({ key }) => key === "Tab" || hotkeys.push(key));</script>`;

test("on a page with fields and hotkeys, Tab and a click reach it, and the keys that it uses are its own", async ({ arcade, page }) => {
  await openHostPage(arcade, busyHost(`<type-in-arcade game="batball"></type-in-arcade>`));
  await arcade.press("Inside the program");
  await expect(button(page, "Step")).toBeFocused();
  await page.locator("#before").click();
  await page.keyboard.press("Tab");
  await expect(button(page, "Back")).toBeFocused();
  await tabTo(page, page.locator("#after"));

  for (const place of [button(page, "Reset"), page.locator(".header h2"), page.locator(".article h3").first()]) {
    await page.locator("#before").click();
    await place.click();
    await page.keyboard.down("z");
    await expect(button(page, "Z")).toHaveAttribute("aria-pressed", "true");
    await page.keyboard.up("z");
  }
  await page.locator(".article h3").first().click({ clickCount: 3 });
  expect(await page.evaluate(() => getSelection().toString().trim())).toBe(await page.locator(".article h3").first().textContent());

  const field = page.getByRole("spinbutton", { name: "xball" });
  await field.click();
  await page.keyboard.type("21\n");
  await page.keyboard.press("ArrowUp");
  expect(await readings(page)).toMatchObject({ xball: "23" });
  await page.keyboard.type("s9");
  await page.keyboard.press("Escape");
  await expect(field).toHaveValue("23");
  await expect(field).toBeFocused();

  await button(page, "Step").click();
  for (const key of ["Space", "PageDown", "q", "Escape"]) await page.keyboard.press(key);
  await expect(arcade.button("Inside the program")).toBeFocused();
  expect(await page.evaluate(() => [window.hotkeys, ...[...document.querySelectorAll("input")].map(({ value }) => value)])).toEqual([["q", "q"], "", ""]);
});

test("on the site, every number field takes a click and typing", { tag: "@long" }, async ({ page }) => {
  let count = 0;
  for (const { id } of EXHIBITED) {
    await page.goto(`?${id}#game=${id}&inside`);
    await opened(page);
    for (const field of await page.getByRole("spinbutton").all()) {
      await field.click();
      await page.keyboard.type("x");
      await expect(field).toHaveValue("x");
      await page.keyboard.press("Escape");
      await expect(field).toHaveValue(/\d/);
      count++;
    }
  }
  expect(count).toBeGreaterThan(0);
});

test("in a box 320 px wide the article has room, and Step stays in reach as it is read", async ({ arcade, page }) => {
  await openHostPage(arcade, `<type-in-arcade game="batball" style="width:320px"></type-in-arcade>`);
  await arcade.press("Inside the program");
  await opened(page);
  for (const prepare of [() => page.keyboard.press("PageDown"), () => arcade.call("setAttribute", "inside", "")]) {
    await prepare();
    await expect(button(page, "Step")).toBeInViewport({ ratio: 0.99 });
    const seen = (article) => new Promise((resolve) => new IntersectionObserver(([it]) => resolve(it.intersectionRect.height)).observe(article));
    expect(await page.locator(".article").evaluate(seen)).toBeGreaterThan(200);
  }
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("by touch: it runs, slows, stops and resets, and a key stays down", { tag: "@long" }, async ({ arcade, page }) => {
    await arcade.open("#game=batball");
    await arcade.follow("More");
    await arcade.button("Inside the program").tap();
    await button(page, "Run").tap();
    await arcade.advance(60);
    expect(await readings(page)).toMatchObject({ pass: "30" });
    await button(page, "Slow").tap();
    await arcade.advance(55);
    await button(page, "Slow").tap();
    await arcade.advance(120);
    expect(await readings(page)).toMatchObject({ pass: "32" });

    await button(page, "Reset").tap();
    await button(page, "Z").tap();
    for (let step = 0; step < 4; step++) await button(page, "Step").tap();
    await button(page, "Raise yball").tap();
    expect(await readings(page)).toMatchObject({ pass: "4", xbat: "7", yball: "120" });
    await page.getByRole("spinbutton", { name: "xball" }).tap();
    await page.keyboard.insertText("21");
    await page.keyboard.press("Enter");
    expect(await readings(page)).toMatchObject({ xball: "21" });
    await page.locator(".screen canvas").tap({ position: { x: 1, y: 1 } });
    expect(await readings(page)).toMatchObject({ xball: "1", yball: "0" });

    await button(page, "Back").tap();
    await expect(arcade.button("Play")).toBeVisible();
  });
});

test("by stick: fire steps, down scrolls, and Back is to the left", { tag: "@long" }, async ({ arcade, page }) => {
  await arcade.open("embed.html#game=batball");
  const pad = await Pad.plug(page);
  await pad.push("fire");
  await arcade.press("Inside the program");
  await opened(page);
  await arcade.advance(40);
  await pad.push("fire");
  expect(await readings(page)).toMatchObject({ pass: "1" });
  await pad.push("down");
  expect(await page.locator(".article").evaluate((it) => it.scrollTop)).toBeGreaterThan(0);
  await pad.push("left");
  await expect(button(page, "Back")).toBeFocused();
  await pad.push("fire");
  await arcade.loaded();
  await expect(page.locator(".exhibit")).toHaveCount(0);
});

for (const { id, name } of EXHIBITED) {
  test(`${name}'s is accessible, fits a small phone, and changes nothing that is stored`, { tag: id === "columns" ? [] : "@long" }, async ({ arcade, page }) => {
    await finishColumns(arcade, "embed.html");
    await page.goto(`embed.html#game=${id}&inside`);
    await opened(page);
    const [before, opening] = [await stored(page), await account(page).textContent()];
    await button(page, "Step").click();
    await expect(account(page)).not.toHaveText(opening);
    await button(page, "Run").click();
    await arcade.advance(40, 10);
    await button(page, "Step").click({ force: true });
    for (const [width, height] of [[1280, 800], [640, 560], [844, 390], [390, 844], [320, 568]]) {
      await page.setViewportSize({ width, height });
      expect(await page.locator(".monitor").evaluate(faultsOfMonitor), `at ${width}×${height}`).toEqual([]);
    }

    await expectAccessible(page);
    await expectLegibleInTheDark(page);
    expect(await page.locator(".article, .inside").evaluateAll((all) => all.map((it) => it.scrollWidth - it.clientWidth))).toEqual([0, 0]);
    expect(await stored(page)).toEqual(before);
    expect(await arcade.call("recording")).toBeNull();
  });
}

test("nothing of it is fetched until it is opened, and a save waits unharmed", async ({ arcade, page }) => {
  const bodies = [];
  const unpacked = async (response) => (response.url().endsWith(".bin") ? gunzipSync(await response.body()) : response.body());
  page.on("response", (response) => bodies.push(unpacked(response).then(String, () => "")));
  const hasProse = async () => (await Promise.all(bodies)).some((body) => body.includes("The whole game is this one loop"));
  await openHostPage(arcade, `<type-in-arcade game="batball"></type-in-arcade>`);
  await arcade.call("start", { seed: 3 });
  await arcade.keys("Space", 60);
  const recording = await arcade.call("recording");
  expect(await hasProse()).toBe(false);

  await arcade.element.evaluate((element) => element.setAttribute("inside", ""));
  await opened(page);
  expect(await hasProse()).toBe(true);
  await button(page, "Run").click();
  await arcade.advance(120);

  await arcade.element.evaluate((element) => element.removeAttribute("inside"));
  await arcade.loaded();
  await arcade.press("Resume");
  expect(await arcade.call("recording")).toBe(recording);
});

test("on the site it has its own address, which either Back leaves; start() closes it and plays", async ({ arcade, page }) => {
  await page.goto("#game=batball&inside");
  await button(page, "Back").click();
  await expect(page).toHaveURL(/#game=batball$/);
  for (const goBack of [() => page.goBack(), () => button(page, "Back").click()]) {
    await arcade.loaded();
    await arcade.follow("Inside the program");
    await opened(page);
    await expect(page).toHaveURL(/#game=batball&inside$/);
    await goBack();
    await expect(page).toHaveURL(/#game=batball$/);
  }
  await (await arcade.loaded()).follow("Inside the program");
  await opened(page);
  await arcade.call("start");
  await (await arcade.loaded()).advance(10);
  await expect(page.locator(".exhibit")).toHaveCount(0);
  await expect(arcade.picture).toBeFocused();
  expect(await arcade.snapshot()).toMatchObject({ phase: "playing" });
  await expect(page).toHaveURL(/#game=batball$/);
});

test("if it cannot load it says why, and can be tried again", async ({ arcade, page }) => {
  await page.route(INSIDE_MODULE, (route) => route.fulfill({ status: 404 }));
  await page.goto("embed.html#game=batball&inside");
  await expect(page.getByRole("alert")).toContainText(/could not run: the server answered 404 for .*core\/inside/);
  await page.unrouteAll();
  await button(page, "Back to the game").click();
  await arcade.loaded();
  await arcade.press("Inside the program");
  await opened(page);
});

import { pictureIn } from "../../../scripts/lib/pictures.js";
import { Arcade } from "../support/arcade.js";
import { launchOptions } from "../support/chromium.js";
import { installClock } from "../support/clock.js";
import { PHONE, detailOf, expect, modernPage, phaseOf, scrollPage, tag, test } from "../support/host.js";
import { audioStates, canvasOf, rise, setHidden } from "../support/probes.js";

test("ten seconds are 600 ticks at any display rate, and jitter at 60 Hz never gives frames of 0 and 2 ticks", async ({ playing }) => {
  const arcade = await playing("columns");
  for (const hz of [30, 59.94, 60, 75, 120, 144, 240]) {
    await arcade.call("start");
    await arcade.advance(10, hz);
    const before = await arcade.snapshot();
    await arcade.advance(Math.round(hz * 10), hz);
    const ticks = (await arcade.snapshot()).tick - before.tick;
    expect(Math.abs(ticks - 600), `${ticks} ticks at ${hz} Hz`).toBeLessThanOrEqual(1);
  }

  await arcade.call("start", { game: "batball", mode: "classic", seed: 7 });
  // In BatBall, a held key asks for every frame.
  await arcade.page.keyboard.down("Space");
  await arcade.advance(10);
  const steps = await arcade.evaluate(async (element) => {
    let frame = 0;
    window.probe.jitter = () => 2 * Math.sin(frame * 2.4);
    const steps = new Set();
    for (; frame < 300; frame++) {
      const before = element.snapshot().tick;
      await window.frameClock.step();
      steps.add(element.snapshot().tick - before);
    }
    return [...steps];
  });
  expect(steps).toEqual([1]);
});

const ABSENCES = {
  hidden: ({ page }) => setHidden(page, true),
  "off screen": (arcade) => scrollPage(arcade, 2000),
  unfocused: ({ page }) => page.locator("#after").click(),
  "in a window that is not in front": ({ page }) => page.evaluate(() => dispatchEvent(new Event("blur"))),
};

test("a game that is hidden, off screen, unfocused or in a window behind pauses and asks for no frames", async ({ playing, page }) => {
  const arcade = await playing("batball");
  for (const [absence, leave] of Object.entries(ABSENCES)) {
    await arcade.call("start", { seed: 7 });
    await arcade.keys("Space");
    expect(await rise(page, "framesAsked", () => arcade.advance(10)), absence).toBe(10);
    await leave(arcade);
    await arcade.advance(2);
    const paused = await arcade.snapshot();
    expect(paused.phase, absence).toBe("paused");
    expect(await rise(page, "framesAsked", () => arcade.advance(3600)), absence).toBe(0);
    await setHidden(page, false);
    await scrollPage(arcade, 0);
    expect(await arcade.snapshot(), absence).toEqual(paused);
  }
});

test("a title asks for no frames while hidden or off screen", async ({ playing, page }) => {
  const arcade = await playing("columns");
  await arcade.keys("Escape");
  const asked = async () => (await arcade.advance(2), rise(page, "framesAsked", () => arcade.advance(30)));
  expect(await asked()).toBeGreaterThan(0);
  await setHidden(page, true);
  expect(await asked()).toBe(0);
  await setHidden(page, false);
  expect(await asked()).toBeGreaterThan(0);
  await scrollPage(arcade, 2000);
  expect(await asked()).toBe(0);
});

test("a held key repeats on time with no frames between, and a press changes the picture in the next tick's frame", async ({ playing, page }) => {
  const arcade = await playing("columns");
  const place = async () => (await detailOf(arcade)).falling.x;
  await page.keyboard.down("ArrowRight");
  await arcade.advance(1);
  expect(await place()).toBe(3);
  expect(await rise(page, "framesAsked", () => arcade.advance(10))).toBe(0);
  expect(await place()).toBe(3);
  await arcade.advance(3);
  expect(await place()).toBe(4);
  expect(await rise(page, "framesAsked", () => page.keyboard.up("ArrowRight"))).toBe(0);
  await arcade.advance(10);
  expect(await place()).toBe(4);

  const pictureAfter = async (game, keys) => {
    await arcade.call("start", { game, seed: 7 });
    await arcade.advance(100);
    for (const key of keys) await page.keyboard.down(key);
    await arcade.advance(1);
    for (const key of keys) await page.keyboard.up(key);
    return canvasOf(arcade);
  };
  for (const game of ["columns", "maze", "batball", "geoglyph", "scramble"]) {
    const untouched = await pictureAfter(game, []);
    expect(await pictureAfter(game, []), game).toBe(untouched);
    expect(await pictureAfter(game, ["ArrowRight", "ArrowDown"]), game).not.toBe(untouched);
  }
});

test("a jump of 60 s costs no life and plays no burst of sound", async ({ playing, page }) => {
  const arcade = await playing("batball");
  await arcade.keys("Space");
  await expect.poll(() => audioStates(page)).toEqual(["running"]);
  const before = await arcade.snapshot();
  expect(await rise(page, "voices", () => arcade.advance(1, 1 / 60))).toBeLessThan(4);
  expect((await arcade.snapshot()).tick - before.tick).toBeLessThanOrEqual(16);
  expect(await detailOf(arcade)).toMatchObject({ misses: 0, waiting: false });
});

/** Checks that on the display every edge in the picture lies on one grid, and gives its pitch. */
async function evenPitch(arcade) {
  const { left, top, width, height, across, smooth } = await arcade.picture.locator("canvas").evaluate((canvas) => {
    const box = canvas.getBoundingClientRect();
    const [left, top, width, height] = [box.x, box.y, box.width, box.height].map((it) => it * devicePixelRatio);
    return { left, top, width, height, across: canvas.width, smooth: canvas.hasAttribute("data-smooth") };
  });
  expect(smooth).toBe(false);
  const pitch = Math.round(width / across);
  expect(width).toBeCloseTo(pitch * across, 0);
  const { colour: at } = pictureIn(await arcade.page.screenshot());
  const [columns, rows] = [new Set(), new Set()];
  for (let y = Math.ceil(top) + 2; y < top + height - 2; y++) {
    for (let x = Math.ceil(left) + 2; x < left + width - 2; x++) {
      if (at(x, y) !== at(x - 1, y)) columns.add(x % pitch);
      if (at(x, y) !== at(x, y - 1)) rows.add(y % pitch);
    }
  }
  expect([columns.size, rows.size]).toEqual([1, 1]);
  return pitch;
}

for (const [ratio, wide, narrow, tags = []] of [[1.25, 2, 1], [2.625, 5, 2, "@long"]]) {
  test(`pixels are even at a ratio of ${ratio}, and again after a resize`, { tag: tags }, async ({ playwright, site }) => {
    // An emulated ratio still lays the page out in CSS pixels, so this needs a browser of its own.
    const args = [...launchOptions.args, `--force-device-scale-factor=${ratio}`, "--window-size=800,900"];
    const browser = await playwright.chromium.launch({ ...launchOptions, args });
    try {
      const page = await browser.newPage({ viewport: null });
      await installClock(page);
      const arcade = await new Arcade(page).open(await site.publish(modernPage(tag(`game="columns"`))));
      await arcade.call("start", { seed: 7 });
      expect(await evenPitch(await arcade.loaded())).toBe(wide);
      await arcade.element.evaluate((element) => (element.style.width = "301px"));
      expect(await evenPitch(await arcade.loaded())).toBe(narrow);
    } finally {
      await browser.close();
    }
  });
}

test.describe(() => {
  test.use({ ...PHONE, deviceScaleFactor: 2.625 });

  test("a phone's width is still filled", async ({ embed }) => {
    const arcade = await embed(tag());
    const room = await arcade.element.boundingBox();
    expect(room.width).toBe(PHONE.viewport.width - 16);
    for (const game of ["columns", "maze", "batball", "geoglyph", "scramble"]) {
      await arcade.call("start", { game });
      await arcade.loaded();
      const { width } = await arcade.picture.locator("canvas").boundingBox();
      expect(width / room.width, game).toBeGreaterThan(0.85);
      expect(width, game).toBeLessThanOrEqual(room.width);
    }
  });
});

test("a canvas that has lost its picture is painted again, and zooming scales it afresh", async ({ playing, page, context }) => {
  const arcade = await playing("columns");
  await arcade.call("pause");
  await arcade.advance(2);
  const picture = await canvasOf(arcade);
  const canvas = arcade.picture.locator("canvas");
  const wipe = () => canvas.evaluate((it) => it.getContext("2d").reset());

  await wipe();
  expect(await canvasOf(arcade)).not.toBe(picture);
  const mayRestore = await canvas.evaluate((it) => it.dispatchEvent(new Event("contextlost", { cancelable: true })));
  expect(mayRestore).toBe(true);
  await canvas.dispatchEvent("contextrestored");
  await arcade.advance(1);
  expect(await canvasOf(arcade)).toBe(picture);

  await setHidden(page, true);
  await wipe();
  await setHidden(page, false);
  await arcade.advance(1);
  expect(await canvasOf(arcade)).toBe(picture);
  expect(await phaseOf(arcade)).toBe("paused");

  const devicePixels = () => canvas.evaluate((it) => it.getBoundingClientRect().width * devicePixelRatio);
  expect(await devicePixels()).toBe(640);
  const session = await context.newCDPSession(page);
  await session.send("Emulation.setDeviceMetricsOverride", { width: 1024, height: 600, deviceScaleFactor: 1.25, mobile: false });
  await expect.poll(async () => [await page.evaluate(() => devicePixelRatio), await devicePixels()]).toEqual([1.25, 640]);
});

test("with reduced motion a title stands still, and the setting is followed live", async ({ embed, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const arcade = await embed(tag(`game="columns"`));
  await arcade.advance(2);
  const still = await canvasOf(arcade);
  expect(await rise(page, "framesAsked", () => arcade.advance(120))).toBe(0);
  expect(await canvasOf(arcade)).toBe(still);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await arcade.loaded();
  await arcade.advance(120);
  expect(await canvasOf(arcade)).not.toBe(still);
});

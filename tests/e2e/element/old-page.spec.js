import { holdModule } from "../support/files.js";
import { PHONE, expect, fallingOf, phaseOf, tag, test } from "../support/host.js";
import { HOSTILE_CSS, oldPage } from "../support/old-page.js";

const COLUMNS = tag("game=columns");

/** Every computed property of each element, but for the custom ones. Runs in the page. */
function stylesOf(elements) {
  return elements.map((element) => {
    const style = getComputedStyle(element);
    return [...style].filter((name) => !name.startsWith("--")).map((name) => `${name}: ${style.getPropertyValue(name)}`).join("\n");
  });
}

test("in a bare table cell the game has a good size from before it loads, and obeys CSS width and height", async ({ site, page, arcade }) => {
  const releaseModule = await holdModule(page);
  await page.goto(await site.publish(oldPage(COLUMNS)));
  expect(await page.evaluate(() => [document.compatMode, document.characterSet])).toEqual(["BackCompat", "windows-1252"]);
  const box = await arcade.element.boundingBox();
  await releaseModule();
  await arcade.loaded();
  expect(await arcade.element.boundingBox()).toEqual(box);
  expect((await arcade.picture.locator("canvas").boundingBox()).width).toBeGreaterThanOrEqual(480);
  expect((await page.locator("td").first().boundingBox()).width).toBeGreaterThan(300);
  expect(await page.evaluate(() => document.body.scrollWidth <= innerWidth)).toBe(true);
  await arcade.follow("More");
  await expect(arcade.button(/^Today’s/)).toBeVisible();
  await arcade.follow("Back");

  for (const size of [{ width: 240 }, { width: 800 }, { width: 500, height: 300 }]) {
    await arcade.element.evaluate((it, { width, height }) => Object.assign(it.style, { width: `${width}px`, height: height && `${height}px` }) && 0, size);
    await arcade.loaded();
    const box = await arcade.element.boundingBox();
    expect(box).toMatchObject(size);
    for (const part of [arcade.picture.locator("canvas"), arcade.button("Open in its own tab"), arcade.button("Play")]) {
      const { x, y, width, height } = await part.boundingBox();
      expect(Math.min(x - box.x, y - box.y, box.x + box.width - x - width, box.y + box.height - y - height)).toBeGreaterThanOrEqual(0);
    }
  }
});

test("it takes none of the host's styles", async ({ site, arcade }) => {
  const look = async (css) => {
    await arcade.open(await site.publish(oldPage(tag("game=columns style=width:600px"), css)));
    await arcade.follow("More");
    return arcade.element.locator(".frame, .cabinet *:visible").evaluateAll(stylesOf);
  };
  expect(await look(HOSTILE_CSS)).toEqual(await look(""));
});

test("it gives the host no styles, globals or icon", async ({ site, page, arcade }) => {
  const describeHost = async () => [
    await page.locator("body > h1, form, form *, td > p").evaluateAll(stylesOf),
    await page.evaluate(() => [document.head.innerHTML, document.adoptedStyleSheets.length, Object.keys(window).sort()]),
  ];
  const fixed = "td > p { width: 300px }";
  await page.route("**/type-in-arcade.js", (route) => route.abort());
  await page.goto(await site.publish(oldPage(tag("game=geoglyph"), fixed)));
  const without = await describeHost();
  await page.unrouteAll();
  await arcade.reload();
  await arcade.call("start", { focus: false });
  await arcade.advance(120);
  expect(await describeHost()).toEqual(without);
});

test("it never takes the host's keys, scrolling or focus", async ({ site, page, arcade }) => {
  const releaseModule = await holdModule(page);
  await page.goto(await site.publish(oldPage(COLUMNS)));
  const search = page.locator("[name=q]");
  await search.click();
  await page.keyboard.type("zx ");
  await releaseModule();
  await arcade.loaded();
  await page.keyboard.type("spectrum ");

  await arcade.press("Play", "Start");
  await search.click({ position: { x: 140, y: 8 } });
  await page.keyboard.type("pls");
  await arcade.keys(["ArrowLeft", "u"]);
  await expect(search).toHaveValue("zx spectrum plus");
  expect(await arcade.snapshot()).toMatchObject({ phase: "paused", level: 0, detail: { falling: { x: 2 } } });

  // Even a game that ends by itself leaves the focus where it is.
  await arcade.call("resume");
  await arcade.until(({ phase }) => phase === "over", null, { hz: 4 });
  await arcade.advance(200);
  await expect(search).toBeFocused();
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await page.locator("h1").click();
  await page.keyboard.press("Space");
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(100);
});

test.describe("on a phone, with no viewport tag", () => {
  test.use(PHONE);

  /** How large a part looks to the player, in the phone's own CSS pixels. */
  const apparentHeight = (part) => part.evaluate((it) => it.getBoundingClientRect().height * visualViewport.scale);

  async function tapPlay(site, arcade) {
    await arcade.open(await site.publish(oldPage(COLUMNS)));
    await arcade.button("Play").tap();
    await arcade.advance(2);
    await expect(arcade.heading).toHaveText("Too small to play?");
  }

  test("the first tap offers full screen, in buttons that a finger can press, and only once", async ({ site, arcade }) => {
    await tapPlay(site, arcade);
    for (const name of ["Go full screen", "Stay here"]) {
      expect(await apparentHeight(arcade.button(name))).toBeGreaterThanOrEqual(40);
      await expect(arcade.button(name)).toBeInViewport({ ratio: 0.99 });
    }
    await arcade.button("Stay here").tap();
    await arcade.button("Play").tap();
    await arcade.advance(30);
    await arcade.button("Start").tap();
    await expect(arcade.menu).toBeHidden();
  });

  test("where elements have no full screen, the game fills the window at life size", async ({ site, page, arcade }) => {
    await page.addInitScript(() => delete Element.prototype.requestFullscreen);
    await tapPlay(site, arcade);
    await arcade.button("Go full screen").tap();
    await arcade.loaded();
    expect(await apparentHeight(arcade.button("Leave full screen"))).toBeGreaterThanOrEqual(43);
    await arcade.call("start", { seed: 7 });
    await arcade.loaded();
    const canvas = arcade.picture.locator("canvas");
    await expect(canvas).toBeInViewport({ ratio: 0.99 });
    expect(await apparentHeight(canvas)).toBeGreaterThan(500);
    const { colours } = await fallingOf(arcade);
    await canvas.tap();
    await arcade.advance(2);
    expect((await fallingOf(arcade)).colours).not.toBe(colours);
    await arcade.button("Leave full screen").tap();
    await arcade.loaded();
    expect(await apparentHeight(canvas)).toBeLessThan(300);
    expect(await phaseOf(arcade)).toBe("playing");
  });
});

import { PHONE, expect, fallingOf, finishBatBall, nth, phaseOf, tag, test } from "../support/host.js";
import { GAMEPAD, Pad, STICK } from "../support/pads.js";
import { heard, setHidden } from "../support/probes.js";

const HTML = "<img src=x>";

/** Makes one of the module's imports throw, which stops it in mid-call just as a panic does. */
async function trap(arcade) {
  await arcade.picture.locator("canvas").evaluate((canvas) => {
    canvas.getBoundingClientRect = () => {
      throw new Error("A fault made by the test");
    };
    canvas.dispatchEvent(new PointerEvent("pointermove", { bubbles: true }));
  });
}

test("a trap is shown in the element, which restarts from the save", async ({ embed, page }) => {
  const arcade = await embed(tag());
  await arcade.call("start", { game: "batball", seed: 7 });
  await arcade.keys("Space", 30);
  await arcade.call("pause");
  const { seed, tick, detail } = await arcade.snapshot();
  await arcade.call("resume");
  await trap(arcade);
  await expect(arcade.element.getByRole("alert")).toContainText("the game has stopped");
  expect(await heard(page, "arcade-error")).toMatchObject([{ code: "crash" }]);
  await arcade.advance(60);
  expect(await page.evaluate(() => [window.probe.waiting.size, window.probe.audio[0].state])).toEqual([0, "closed"]);
  await arcade.button("Restart from the save").click();
  await arcade.loaded();
  expect(await arcade.snapshot()).toMatchObject({ game: "batball", seed, tick, detail });
});

test("a fault as the cabinet starts is shown, and its cause goes to the console", async ({ embed, page }) => {
  await embed(tag());
  const logged = page.waitForEvent("console", (line) => line.text().includes("A fault made by the test"));
  await page.evaluate(() => {
    Object.defineProperty(Element.prototype, "innerHTML", {
      set(html) {
        if (String(html).includes("cabinet")) throw new Error("A fault made by the test");
      },
    });
    document.body.prepend(document.createElement("type-in-arcade"));
  });
  await expect(page.getByRole("alert").filter({ hasText: "the game has stopped" })).toBeVisible();
  expect((await logged).type()).toBe("error");
});

test("a kiosk starts again by itself after a trap", async ({ embed }) => {
  const arcade = await embed(tag(`kiosk="columns"`));
  await arcade.call("start", { game: "columns" });
  await trap(arcade);
  await expect(arcade.element.getByRole("alert")).toContainText("the game has stopped");
  await arcade.advance(6, 1);
  await expect(arcade.button("Press fire")).toBeVisible();
});

test("a trap leaves the host and other elements unharmed, pads and all", async ({ embed, page }) => {
  const small = tag(`game="columns" style="width:400px;float:left"`);
  const [broken, sound] = [await embed(`<input>${small}${small}`), await nth(page, 1).loaded()];
  await broken.call("start");
  await sound.call("start", { focus: false });
  await trap(broken);
  await sound.advance(40);
  const pad = await Pad.plug(page);
  await pad.push("fire");
  await pad.push("right");
  expect((await fallingOf(sound)).x).toBe(3);
  await page.locator("body > input").pressSequentially("a b");
  await expect(page.locator("body > input")).toHaveValue("a b");
  await broken.call("remove");
  expect(await phaseOf(nth(page, 0))).toBe("playing");
});

test("HTML in links, attributes and files stays text", async ({ site, page, arcade }) => {
  for (const fragment of [`game=${HTML}`, `game=maze&mode=${HTML}`, `game=maze&seed=${HTML}`, `game=maze&size=${HTML}`]) {
    await arcade.open(`${site.url}arcade/index.html#${fragment.replace(HTML, encodeURIComponent(HTML))}`);
    await expect(arcade.message).toContainText("<img src=x");
    await expect(page.locator("img[src=x]")).toHaveCount(0);
  }
  await arcade.call("setAttribute", "game", HTML);
  await expect(arcade.message).toContainText(HTML);
  await arcade.call("setAttribute", "game", "maze");
  await arcade.press("More", "Options", "Your own");
  const chooser = page.waitForEvent("filechooser");
  await arcade.press("Open a file");
  await (await chooser).setFiles({ name: `${HTML}.txt`, mimeType: "text/html", buffer: Buffer.from(`9C 9C ${HTML} 9C`) });
  await expect(arcade.message).toContainText("Nothing has been changed");
  await expect(page.locator("img[src=x]")).toHaveCount(0);
});

test.describe(() => {
  test.use(PHONE);

  test("HTML in a name stays text", async ({ embed }) => {
    const arcade = await embed(tag());
    await finishBatBall(arcade);
    // Typing turns the mouse's wheel of letters into a field.
    await arcade.keys("x");
    await arcade.menu.getByRole("textbox").fill("<b>Jo</b>");
    await arcade.press("Done");
    await expect(arcade.menu).toContainText("1. <b>Jo</b>");
  });
});

const KEYS = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Space", "Enter", "Escape", "KeyP", "KeyE", "Backspace", "Tab"];
const CONTROLS = ["up", "down", "left", "right", "fire", "start"];

/** Shows some frames, then gives any game in hand as shown and as its recording has it. Runs in the page. */
async function playAndVerify([{ verify }, frames]) {
  for (let frame = 0; frame < frames; frame++) await window.frameClock.step();
  const element = document.querySelector("type-in-arcade");
  const [{ phase, tick, score }, recording] = [element.snapshot(), element.recording()];
  if (!recording || phase === "replay") return null;
  const result = await verify(recording);
  return { shown: [tick, score], verified: [result.ticks, result.score] };
}

for (const [seed, game] of ["columns", "maze", "batball", "geoglyph", "scramble"].entries()) {
  test(`a monkey cannot break ${game}`, { tag: "@long" }, async ({ playing, page, site }) => {
    // Its new tabs and full screens would only slow the test.
    await page.addInitScript(() => (delete Element.prototype.requestFullscreen, (window.open = () => null)));
    page.on("filechooser", () => {});
    const arcade = await playing(game);
    let state = seed + 1;
    const below = (limit) => Math.floor(((state = (state * 48271) % 2147483647) / 2147483647) * limit);
    const oneOf = (list) => list[below(list.length)];
    const pads = [new Pad(page, 0, STICK), new Pad(page, 2, GAMEPAD)];
    const key = () => page.keyboard.press(oneOf(KEYS));
    const click = () => page.mouse.click(below(640), 30 + below(540), { button: oneOf(["left", "left", "right"]) });
    const push = () => oneOf(pads).hold(oneOf(CONTROLS));
    const deeds = [
      ...[key, key, key, key, click, click, push, push],
      () => oneOf(pads).unplug(),
      () => page.setViewportSize({ width: 280 + below(900), height: 280 + below(600) }),
      () => page.locator("#before").focus(),
      () => setHidden(page, true).then(() => setHidden(page, false)),
      () => arcade.element.evaluate((it, game) => (it.focus(), it.snapshot().phase === "title" ? it.start({ game, seed: 7 }) : it.resume()), game),
    ];
    const verifier = await page.evaluateHandle((url) => import(url), `${site.url}arcade/pkg/verify.js`);
    let compared = 0;
    for (let deed = 0; deed < 60; deed++) {
      await oneOf(deeds)();
      const pair = await page.evaluate(playAndVerify, [verifier, 1 + below(30)]);
      if (pair) expect(pair.verified, `after deed ${deed}`).toEqual(pair.shown);
      compared += Boolean(pair);
    }
    expect(compared).toBeGreaterThan(10);
    expect(await heard(page, "arcade-error")).toEqual([]);
  });
}

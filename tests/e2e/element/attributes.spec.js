import { games } from "../../../scripts/lib/catalogue.js";
import { fixture } from "../support/entries.js";
import { expect, phaseOf, tag, test } from "../support/host.js";
import { heard } from "../support/probes.js";

/** Replaces all of the element's attributes in one go. */
async function setAttributes(arcade, attributes) {
  await arcade.evaluate((element, attributes) => {
    for (const name of element.getAttributeNames()) element.removeAttribute(name);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  }, attributes);
  await arcade.advance(2);
}

test("with no game there is a chooser of them all, and the fallback is not shown", async ({ embed }) => {
  const arcade = await embed(tag());
  await expect(arcade.menu.getByRole("button")).toHaveCount(games.length);
  await expect(arcade.element.getByText("Fallback")).toBeHidden();
  expect(await arcade.snapshot()).toMatchObject({ game: null, phase: "title", detail: null });
  await arcade.press("BatBall");
  expect(await arcade.snapshot()).toMatchObject({ game: "batball", phase: "title" });
});

test("game, mode, options and seed say what is offered, in any letter case; a daily seed is the date when the game starts", async ({ embed, page }) => {
  const arcade = await embed(tag(`game="SCRAMBLE" mode="versus" options="target=25  minutes=0" seed="4294967295"`));
  expect(await arcade.snapshot()).toMatchObject({ game: "scramble", mode: "versus", phase: "title", detail: null });
  await arcade.follow("Play", "Start");
  expect(await heard(page, "arcade-start")).toEqual([{ game: "scramble", mode: "versus", options: { target: 25, minutes: 0 }, seed: 4294967295 }]);

  const setDate = (time) => page.evaluate((time) => void (Date.now = () => Date.parse(time)), time);
  await setAttributes(arcade, { game: "columns", seed: "daily" });
  for (const [time, seed] of [["2028-02-29T23:59:59Z", 20280229], ["2028-03-01T00:00:00Z", 20280301]]) {
    await setDate(time);
    await arcade.call("start");
    expect((await arcade.snapshot()).seed).toBe(seed);
  }
});

test("a bad attribute shows its message and fires arcade-error, until it is put right", async ({ embed, page }) => {
  const arcade = await embed(tag(`game="pong"`));
  const expectError = async (words) => {
    await expect(arcade.message).toContainText(words);
    expect((await heard(page, "arcade-error")).at(-1)).toEqual({ code: "bad-attribute", message: await arcade.message.textContent() });
  };
  await expectError("“pong”. Choose from: columns, maze, batball, geoglyph, scramble");
  const faults = [
    [{ game: "batball", mode: "easy" }, "“easy”. Choose from: arcade, classic"],
    [{ game: "maze", options: "size=17" }, /“17”.*16/],
    [{ game: "maze", options: "colour=red" }, /“colour”.*size/],
    [{ game: "maze", options: "size" }, "name=value"],
    [{ game: "columns", seed: "4294967296" }, /“4294967296”.*0 to 4294967295/],
    [{ game: "columns", seed: "-1" }, "“-1”"],
    [{ mode: "classic" }, "needs a game"],
    [{ replay: "nonsense" }, "not a Type-In Arcade replay"],
  ];
  for (const [attributes, words] of faults) {
    await setAttributes(arcade, attributes);
    await expectError(words);
  }
  await setAttributes(arcade, { game: "geoglyph", mode: "timed" });
  await expect(arcade.message).toBeEmpty();
  expect(await heard(page, "arcade-error")).toHaveLength(faults.length + 1);
});

test("replay overrides the other attributes, and fires no arcade-end", async ({ embed, page }) => {
  const arcade = await embed(tag(`game="maze" mode="nonsense" options="nonsense" seed="nonsense" replay="${fixture("recordings/columns-classic")}"`));
  expect(await arcade.snapshot()).toMatchObject({ game: "columns", phase: "replay" });
  await arcade.until(({ score }) => score === 719, null, { hz: 5 });
  await arcade.advance(300, 5);
  await expect(arcade.heading).toHaveText("End of the replay");
  expect(await page.evaluate(() => window.probe.events)).toEqual([]);
  expect(await arcade.call("scores")).toEqual([]);
});

test("theme overrules the visitor's own without stopping the game; any other change saves it and shows the new title", async ({ playing, page }) => {
  const arcade = await playing("columns");
  const isDark = () => arcade.element.locator(".frame").evaluate((it) => getComputedStyle(it).backgroundColor.match(/\d+/)[0] < 128);
  for (const [colorScheme, other] of [["light", "dark"], ["dark", "light"]]) {
    await page.emulateMedia({ colorScheme });
    await arcade.call("removeAttribute", "theme");
    expect(await isDark()).toBe(colorScheme === "dark");
    await arcade.call("setAttribute", "theme", other);
    expect(await isDark()).toBe(other === "dark");
  }
  expect(await phaseOf(arcade)).toBe("playing");

  for (const change of [{ game: "maze" }, { mode: "classic" }, { seed: "9" }, { options: " " }]) {
    await arcade.keys(["ArrowLeft", "ArrowUp"]);
    const before = await arcade.snapshot();
    await arcade.call("setAttribute", ...Object.entries(change)[0]);
    expect(await arcade.snapshot()).toMatchObject({ game: change.game ?? "columns", phase: "title" });
    await setAttributes(arcade, { game: "columns" });
    await arcade.follow("Resume saved game");
    expect(await arcade.snapshot()).toEqual(before);
    await arcade.advance(95);
  }
});

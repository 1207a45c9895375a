import { readFileSync } from "node:fs";
import { verify } from "../../../dist/pkg/verify.js";
import { download, ending, expect, openHostPage, sharedLink, storage, test, upload } from "../support/journey.js";
import { giveUp, scoreOver } from "../support/players/columns.js";

const fixture = (name) => readFileSync(new URL(`../../fixtures/recordings/${name}`, import.meta.url), "ascii").trim();
const PINNED = JSON.parse(fixture("expected.json"));
const COLUMNS = { text: fixture("columns-classic.txt"), ...PINNED["columns-classic"] };

const slider = (arcade) => arcade.element.getByRole("slider");

async function ticksIn(arcade, frames) {
  const { tick } = await arcade.snapshot();
  await arcade.advance(frames);
  return (await arcade.snapshot()).tick - tick;
}

/** Scrubs to the very end, and gives the snapshot there. */
async function skipToEnd(arcade) {
  await slider(arcade).press("End");
  await arcade.advance(2);
  return arcade.snapshot();
}

test("a replay pauses, and plays from half speed to eight times", async ({ arcade }) => {
  await arcade.open(`#replay=${COLUMNS.text}`);
  for (const [speed, ticks] of [["1×", 60], ["2×", 120], ["4×", 240], ["8×", 480], ["½×", 30]]) {
    await expect(arcade.button("Speed")).toContainText(speed);
    expect(await ticksIn(arcade, 60)).toBe(ticks);
    await arcade.press("Speed");
  }
  await arcade.press("Pause the replay");
  expect(await ticksIn(arcade, 60)).toBe(0);
  await arcade.keys("Space");
  expect(await ticksIn(arcade, 60)).toBe(60);
});

test("scrubbing forwards or back gives the state that playing gives", async ({ arcade, page }) => {
  await arcade.open(`#replay=${COLUMNS.text}`);
  await arcade.press("Pause the replay");
  const { x, y, width, height } = await slider(arcade).boundingBox();
  await page.mouse.move(x + width * 0.9, y + height / 2);
  await page.mouse.down();
  await arcade.advance(2);
  const late = await arcade.snapshot();
  await page.mouse.move(x + width * 0.2, y + height / 2, { steps: 4 });
  await page.mouse.up();
  await arcade.advance(2);
  const early = await arcade.snapshot();
  expect(early.score).toBeGreaterThan(0);
  expect(late.tick).toBeGreaterThan(3 * early.tick);

  await arcade.reload();
  for (const state of [early, late]) {
    expect(await arcade.until(({ tick }, wanted) => tick >= wanted, state.tick, { within: COLUMNS.ticks })).toEqual(state);
  }
});

test("“Race this” deals the same game, with the replay's score to beat", async ({ arcade }) => {
  await arcade.open(`#replay=${COLUMNS.text}`);
  const { colours } = (await arcade.until(({ detail }) => detail.falling)).detail.falling;
  await arcade.press("Menu", "Race this");
  expect(await arcade.until(({ detail }) => detail.falling)).toMatchObject({ phase: "playing", seed: COLUMNS.seed, detail: { falling: { colours } } });
  await expect(arcade.element.getByText(`To beat: ${COLUMNS.score}`)).toBeVisible();
});

test("the replay attribute overrides the game, and its end is no arcade-end", async ({ arcade, page }) => {
  await openHostPage(arcade, `<type-in-arcade game="maze" replay="${COLUMNS.text}"></type-in-arcade>`);
  await page.evaluate(() => addEventListener("arcade-end", () => (window.ended = true)));
  expect(await arcade.snapshot()).toMatchObject({ game: "columns", phase: "replay" });
  await arcade.advance(COLUMNS.ticks / 12 + 20, 5);
  await expect(arcade.heading).toHaveText("End of the replay");
  expect((await arcade.snapshot()).score).toBe(COLUMNS.score);
  expect(await page.evaluate(() => window.ended)).toBeUndefined();
});

test("a replay goes out as a link or a file, and the file opens from the front page or the menu", async ({ arcade, page }) => {
  await arcade.open(`#replay=${COLUMNS.text}`);
  await arcade.press("Menu", "Share the replay");
  expect(await sharedLink(arcade)).toBe(page.url());
  const { name, content } = await download(arcade, "Save as a file");

  await page.getByRole("link", { name: "front page" }).click();
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.getByRole("button", { name: "Open a replay file" }).click()]);
  await chooser.setFiles({ name, mimeType: "text/plain", buffer: content });
  await arcade.loaded();
  expect(await skipToEnd(arcade)).toMatchObject({ phase: "replay", score: COLUMNS.score });

  await arcade.open("#game=batball");
  await arcade.press("More", "Your data");
  await upload(arcade, "Open a replay file", name, content.subarray(0, 100));
  await expect(arcade.message).toContainText("cut short");
  await upload(arcade, "Open a replay file", name, content);
  await expect(slider(arcade)).toBeVisible();
  expect(await skipToEnd(arcade)).toMatchObject({ game: "columns", score: COLUMNS.score });
});

test("watching, from a table's row or a link, changes no score and no save", async ({ arcade, keyboard, page }) => {
  await arcade.open("#game=columns&seed=7");
  await arcade.keys("Enter");
  await scoreOver(keyboard, 0);
  const first = await giveUp(arcade);
  await ending(arcade);
  await keyboard.sign("RICK");
  await keyboard.choose("Play again");
  await scoreOver(keyboard, 0);
  await arcade.press("Menu");
  const [paused, kept] = [await arcade.snapshot(), await storage(page)];

  await arcade.press("High scores", "1. RICK");
  expect(await skipToEnd(arcade)).toMatchObject({ phase: "replay", score: first.score, detail: first.detail });
  await arcade.advance(120);
  await arcade.press("Close the replay", "Back");
  expect(await arcade.snapshot()).toEqual(paused);

  await arcade.open(`#replay=${COLUMNS.text}`);
  await arcade.advance(COLUMNS.ticks / 12 + 20, 5);
  await expect(arcade.heading).toHaveText("End of the replay");
  await arcade.reload();
  expect(await storage(page)).toEqual(kept);
});

test("a wrapped replay link opens, and a damaged one is refused with the cause", async ({ arcade, page }) => {
  const { text } = COLUMNS;
  for (const sound of [text.replace(/.{60}/g, "$&%0D%0A%3E%20"), `${text}.`, `${text}]`]) {
    await page.goto("about:blank");
    await arcade.open(`#replay=${sound}`);
    expect((await skipToEnd(arcade)).score).toBe(COLUMNS.score);
  }
  for (const [damaged, cause] of [
    [text.slice(0, 300), "cut short"],
    [text.replace(String(COLUMNS.seed), String(COLUMNS.seed + 1)), "altered"],
    [text.replace(/^(.)1/, "$19"), "newer version"],
    [text + "a".repeat(600_000), "over the limit"],
  ]) {
    await arcade.open(`#replay=${damaged}`);
    await expect(arcade.message).toContainText(cause);
    expect((await arcade.snapshot()).phase).toBe("title");
  }
});

test("verify.js gives every pinned result, in Node and in Chromium", async ({ page }) => {
  await page.goto("");
  const inChromium = (text) => page.evaluate(async (text) => (await import("./pkg/verify.js")).verify(text), text);
  for (const check of [verify, inChromium]) {
    for (const [name, result] of Object.entries(PINNED)) expect(await check(fixture(`${name}.txt`)), name).toMatchObject(result);
    await expect(check(COLUMNS.text.slice(0, -1))).rejects.toThrow("cut short");
  }
});

test("a ghost races beside the player, who then rewinds into practice that counts for nothing", async ({ arcade }) => {
  await arcade.open(`#by=ANN&replay=${COLUMNS.text}`);
  await arcade.press("Menu", "Race this");
  await arcade.keys("ArrowLeft");
  const { ghost } = await arcade.until(({ ghost }) => ghost.score > 0);
  await expect(arcade.element.locator(".ghost")).toContainText(ghost.name);
  await giveUp(arcade);
  await ending(arcade);
  await arcade.press("Done");
  await expect(arcade.menu).toContainText("ANN wins");
  const [table, { tick }] = [await arcade.call("scores"), await arcade.snapshot()];

  await arcade.press("Rewind", "Take over from here");
  await expect(arcade.element.getByText("Practice")).toBeVisible();
  expect((await arcade.snapshot()).tick).toBeLessThan(tick);
  await arcade.call("resume");
  await giveUp(arcade);
  await ending(arcade);
  await expect(arcade.menu).toContainText("That was practice");
  expect(await arcade.call("scores")).toEqual(table);
});

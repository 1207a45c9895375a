// Today's game, its streak, unfinished games, and what a title does while it waits.

import { ending, expect, fixChance, picture, storage, test } from "../support/journey.js";
import { makeMove, settled } from "../support/players/geoglyph.js";
import { giveUp, scoreOver } from "../support/players/columns.js";
import { SHORT_GAMES } from "../support/short-games.js";

/** Sets the calendar of the pages loaded from now on. */
function setDate(page, date) {
  return page.addInitScript((time) => (Date.now = () => time), Date.parse(date));
}

test.describe("far from Greenwich", () => {
  test.use({ timezoneId: "Pacific/Auckland" });

  test("today's game has the UTC date as its seed, and builds a streak that a missed day ends", async ({ arcade, keyboard, page }) => {
    const today = page.getByRole("region", { name: "Today’s game" });
    async function arrive(date) {
      await setDate(page, date);
      await page.goto("about:blank");
      await page.goto("");
    }

    await arrive("2030-01-01T23:00Z");
    await expect(today).toContainText("Columns");
    await expect(today).toContainText("Not yet played today.");
    await today.getByRole("link").click();
    await arcade.loaded();
    await arcade.keys(["Enter", "Enter"]);
    await scoreOver(keyboard, 0);
    const { seed, score } = await giveUp(arcade);
    expect(seed).toBe(20300101);
    await ending(arcade);
    await arcade.press("Done", "All games");
    await expect(today).toContainText(`Your best today: ${score}. Streak: 1 day.`);

    await arrive("2030-01-02T01:00Z");
    await expect(today).toContainText("Through the Square Window");
    await expect(today).toContainText("Not yet played today. Streak: 1 day.");
    await keyboard.openGame("Columns");
    for (const button of ["More", "Today’s deal", "Play"]) await keyboard.choose(button);
    await scoreOver(keyboard, 0);
    expect((await giveUp(arcade)).seed).toBe(20300102);
    await arrive("2030-01-03T12:00Z");
    await expect(today).toContainText("Streak: 2 days.");

    await arrive("2030-01-04T12:00Z");
    await expect(today).toContainText("Not yet played today.");
    await expect(today).not.toContainText("Streak");
  });
});

test("an unfinished game waits under Continue on the front page, until it is finished", async ({ arcade, mouse, page }) => {
  const unfinished = page.getByRole("region", { name: "Continue" });
  await arcade.open("#game=geoglyph&seed=3");
  await arcade.press("Play Timed");
  const { score, detail } = await makeMove(mouse);
  await page.getByRole("link", { name: "front page" }).click();
  await unfinished.getByRole("link", { name: `geoGlyph Timed ${score}` }).click();
  await arcade.loaded();
  expect(await settled(arcade)).toMatchObject({ score, detail: { board: detail.board } });

  await arcade.until(({ phase }) => phase === "over", null, { hz: 5 });
  await page.getByRole("link", { name: "front page" }).click();
  await expect(unfinished).toBeHidden();
});

/** Whether the picture changes at any time in the next three seconds. */
async function moves(arcade) {
  const first = await picture(arcade);
  for (let look = 0; look < 9; look++) {
    await arcade.advance(20);
    if ((await picture(arcade)) !== first) return true;
  }
  return false;
}

for (const { id, name } of SHORT_GAMES) {
  test(`${name} plays itself behind its title, silently, for a minute, and never under reduced motion`, async ({ arcade, page }) => {
    await page.addInitScript(() => {
      window.sounds = 0;
      for (const { prototype } of [AudioScheduledSourceNode, AudioBufferSourceNode]) {
        const { start } = prototype;
        prototype.start = function (...values) {
          window.sounds++;
          start.apply(this, values);
        };
      }
    });
    await fixChance(page, 7);
    // On our own site a title has its music.
    await arcade.open(`embed.html#game=${id}`);
    // A key lets the page make sound.
    await arcade.keys("ArrowRight");
    // The title's own lettering may arrive with a tune.
    await arcade.advance(10 * 5, 5);
    const [kept, sounds] = [await storage(page), await page.evaluate(() => window.sounds)];
    await arcade.advance(40 * 5, 5);
    expect(await moves(arcade)).toBe(true);
    await arcade.advance(11 * 5, 5);
    expect(await moves(arcade)).toBe(false);
    expect(await arcade.snapshot()).toMatchObject({ phase: "title", score: 0 });
    expect([await storage(page), await page.evaluate(() => window.sounds)]).toEqual([kept, sounds]);

    await page.emulateMedia({ reducedMotion: "reduce" });
    await arcade.reload();
    expect(await moves(arcade)).toBe(false);
  });
}

// Today's game and its streak, as the front page tells them.

import { ending, expect, test } from "../support/journey.js";
import { giveUp, scoreOver } from "../support/players/columns.js";

/** Sets the calendar of the pages loaded from now on. */
function setDate(page, date) {
  return page.addInitScript((time) => (Date.now = () => time), Date.parse(date));
}

test.describe("far from Greenwich", () => {
  test.use({ timezoneId: "Pacific/Auckland" });

  test("today's game has the player's date as its seed, and builds a streak that a missed day ends", { tag: "@long" }, async ({ arcade, keyboard, page }) => {
    const today = page.getByRole("region", { name: "Today’s game" });
    async function arrive(date) {
      await setDate(page, date);
      await page.goto("about:blank");
      await page.goto("");
    }

    await arrive("2029-12-31T20:00Z");
    await expect(today).toContainText("Cascade");
    await expect(today).toContainText("Can you beat par?");
    await today.getByRole("link").click();
    await arcade.loaded();
    await arcade.keys("Enter");
    await scoreOver(keyboard, 0);
    const { seed, score } = await giveUp(arcade);
    expect(seed).toBe(20300101);
    await ending(arcade);
    await arcade.press("Done", "All games");
    await expect(today).toContainText(`Your best today: ${score}. Streak: 1 day.`);

    await arrive("2030-01-01T12:00Z");
    await expect(today).toContainText("Lamplight Quest");
    await expect(today).toContainText("Can you beat par? Streak: 1 day.");
    // Any game on the day's board keeps the streak.
    await arcade.open("#game=columns&seed=daily");
    await arcade.keys(["Enter", "Enter"]);
    await scoreOver(keyboard, 0);
    expect((await giveUp(arcade)).seed).toBe(20300102);
    await arrive("2030-01-02T23:00Z");
    await expect(today).toContainText("Streak: 2 days.");

    await arrive("2030-01-03T23:00Z");
    await expect(today).toContainText("Can you beat par?");
    await expect(today).not.toContainText("Streak");
  });
});

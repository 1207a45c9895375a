// From the front page into play, and back.

import { games } from "../../scripts/lib/catalogue.js";
import { expect, test } from "./support/journey.js";

const sequels = games.flatMap(({ id, sequels = [] }) => sequels.map(({ mode, name }) => ({ game: id, mode, name })));
const playLink = (page, name) => page.getByRole("link", { name: `Play ${name}`, exact: true });
const underWay = (arcade) => arcade.until(({ phase, tick }) => phase === "playing" && tick > 0);

/** The first press. It ends on the card of rules, and gives that card's main button. */
async function openCard(arcade, open) {
  await open();
  await arcade.loaded();
  const start = arcade.button("Start", arcade.menu);
  // Scramble waits for its dictionary.
  await expect(async () => {
    await arcade.advance(2);
    expect(await start.isVisible()).toBe(true);
  }).toPass();
  await arcade.ready();
  await expect(arcade.element).toBeFocused();
  await expect(arcade.element).toBeInViewport({ ratio: 0.999 });
  await expect(start).toBeInViewport({ ratio: 0.999 });
  return start;
}

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true });

  test("each sequel is playing in two taps, and Back returns to its place on the front page", async ({ arcade, page }) => {
    await page.goto("./");
    for (const { game, mode, name } of sequels) {
      await test.step(name, async () => {
        const link = playLink(page, name);
        await (await openCard(arcade, () => link.tap())).tap();
        expect(await underWay(arcade)).toMatchObject({ game, mode });
        expect(page.url()).toContain(`#game=${game}&mode=${mode}`);
        expect(page.url()).not.toContain("show=");

        await page.goBack();
        await expect(link).toBeFocused();
        await expect(link).toBeInViewport();
      });
    }
  });
});

test.describe("on the 2nd of January 2030", () => {
  test.beforeEach(async ({ page }) => {
    await page.addInitScript(() => (Date.now = () => Date.parse("2030-01-02T12:00Z")));
    await page.goto("./");
  });

  test("today's game is playing in two presses of Enter", async ({ arcade, page }) => {
    await openCard(arcade, () => playLink(page, "today’s game").press("Enter"));
    await arcade.keys("Enter");
    expect(await underWay(arcade)).toMatchObject({ seed: 20300102 });
  });

  test("a missed day goes from the calendar to its card, and is played as a first attempt", async ({ arcade, page }) => {
    await page.getByText("Medals and missed days").click();
    await (await openCard(arcade, () => page.getByRole("link", { name: "2030-01-01" }).click())).click();
    await arcade.press("Yes, play it");
    expect(await underWay(arcade)).toMatchObject({ seed: 20300101 });
  });
});

test("a card is read once; a reload or Forward then offers the saved game, and begins no other", async ({ arcade, page }) => {
  await page.goto("./");
  const link = playLink(page, "Cascade");
  await (await openCard(arcade, () => link.click())).click();
  await underWay(arcade);
  await arcade.keys(["ArrowLeft", "Space"], 30);

  for (const comeBack of [() => page.reload(), () => page.goBack().then(() => page.goForward())]) {
    await comeBack();
    await arcade.loaded();
    expect(await arcade.snapshot()).toMatchObject({ mode: "arcade", phase: "title" });
    await expect(arcade.button("Resume")).toBeVisible();
  }

  await page.goBack();
  await link.click();
  expect(await underWay(await arcade.loaded())).toMatchObject({ mode: "arcade" });
});

test("the controls beside a game follow its mode, and the player's own keys", async ({ arcade, page }) => {
  const keys = page.locator("[data-device=keyboard] li");
  await arcade.open("./#game=columns&mode=classic");
  await expect(keys.filter({ hasText: "level" })).toBeVisible();

  await arcade.call("start", { mode: "arcade" });
  await expect(keys.filter({ hasText: "level" })).toHaveCount(0);
  await expect(keys.first()).not.toContainText("J");
  await arcade.follow("Menu", "Controls", "Change keys", "Left");
  await arcade.keys("j");
  await expect(keys.filter({ hasText: "Move" })).toContainText("J");
});

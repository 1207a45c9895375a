// What a player makes is kept, and the page says only what is so.

import { readFileSync } from "node:fs";
import { games } from "../../../scripts/lib/catalogue.js";
import { Finger } from "../support/hands.js";
import { PHONE } from "../support/host.js";
import { ending, expect, finishColumns, test, upload } from "../support/journey.js";

const BACKUP = readFileSync("tests/fixtures/kept/backup.txt", "utf8");

async function importBackup(page) {
  await page.goto("./");
  await page.locator("#replay-file").setInputFiles({ name: "b.txt", mimeType: "text/plain", buffer: Buffer.from(BACKUP) });
  await expect(page.locator("#replay-problem")).toContainText("Imported");
}

test("a name typed in any script, or through an input method, is in the site's panel, whose rows open replays", async ({ arcade, page }) => {
  await finishColumns(arcade);
  const field = arcade.menu.getByRole("textbox", { name: "Your name" });
  await expect(field).toBeFocused();
  await page.keyboard.type("Z");
  // An Enter that belongs to an input method is not Done.
  await field.dispatchEvent("keydown", { key: "Enter", code: "Enter", isComposing: true });
  await page.keyboard.insertText("oë Иван 2");
  await page.keyboard.press("Enter");
  await page.locator("#scores").getByRole("link", { name: "Zoë Иван 2" }).click();
  await arcade.until(({ phase }) => phase === "replay");
  await expect(arcade.element).toContainText("Zoë Иван 2’s game");
});

test("Space leaves a suggested name as it is, and a reload keeps what has been typed", async ({ arcade, page }) => {
  await importBackup(page);
  // Only the winner of a game for two is asked again, once a name is kept.
  await arcade.open("./#game=columns&mode=duel&rival=player");
  await arcade.call("start");
  while ((await arcade.snapshot()).phase === "playing") {
    await arcade.keys("Enter");
    await arcade.advance(30);
  }
  await ending(arcade);
  for (let press = 0; press < 3; press++) await page.keyboard.press("Space");
  await expect(arcade.menu.getByRole("textbox")).toHaveValue("RICK H");
  await page.keyboard.type("Jo B");
  await page.reload();
  await expect(page.locator("#scores")).toContainText("Jo B");
});

test("with storage blocked, scores last through All games", async ({ arcade, page }) => {
  await page.addInitScript(() => Object.defineProperty(window, "localStorage", { get: () => null.blocked }));
  await finishColumns(arcade);
  const { score } = await arcade.snapshot();
  await arcade.follow("Done", "All games");
  await expect(page.locator(".entry[data-game=columns] .best")).toContainText(String(score));
});

test("the front page takes a backup, leads to Your data, and ignores a newsletter's fragment", async ({ arcade, page }) => {
  await page.goto("./#utm_source=news");
  await page.locator("#replay-file").setInputFiles({ name: "mine.txt", mimeType: "text/plain", buffer: Buffer.from(BACKUP) });
  await expect(page.locator("#replay-problem")).toContainText("Records added: 18");
  await expect(page.locator("#unfinished li")).toHaveCount(5);
  await page.getByRole("link", { name: "Your data" }).click();
  await arcade.loaded();
  await upload(arcade, "Import a file", "wide.txt", Buffer.from(`\ufeff${BACKUP}`, "utf16le"));
  await expect(arcade.message).toContainText("Records added: 0");
  await arcade.press("Back");
  await expect(page.getByRole("link", { name: "Your data" })).toBeFocused();
});

test.describe("in Auckland", () => {
  test.use({ timezoneId: "Pacific/Auckland" });

  test("the front page changes at the player's midnight, its game has their date as its seed, and coming back shows today's result", async ({ arcade, page }) => {
    await page.addInitScript(() => {
      window.now = Date.parse("2027-01-01T23:59:59+13:00");
      Date.now = () => window.now;
    });
    await page.goto("./");
    const name = page.locator("#daily-name");
    await expect(name).not.toBeEmpty();
    const before = await name.textContent();
    await page.evaluate(() => (window.now += 2000));
    await expect(async () => {
      await arcade.advance(70);
      expect(await name.textContent()).not.toBe(before);
    }).toPass();
    const after = await name.textContent();

    await page.setViewportSize({ width: 390, height: 700 });
    await page.getByRole("link", { name: "Play today’s game" }).click();
    await arcade.loaded();
    await expect(arcade.menu).toContainText("Your first attempt earns the day’s medal.");
    await arcade.follow("Start");
    const { game, seed } = await arcade.snapshot();
    expect([games.find(({ sequels }) => sequels?.some(({ name }) => name === after)).id, seed]).toEqual([game, 20270102]);
    await page.goBack();
    await expect(page.locator("#daily-record")).toBeInViewport();
  });
});

test.describe("with a mouse and a touch screen", () => {
  test.use({ hasTouch: true });

  test("a tap on the wheel of letters brings back the field, and turns nothing", async ({ arcade }) => {
    await arcade.open("embed.html#game=columns");
    await arcade.follow("More");
    await arcade.press("Take turns", "Pick letters");
    await arcade.menu.getByRole("spinbutton").first().tap();
    await arcade.advance(2);
    await expect(arcade.menu.getByRole("textbox")).toBeFocused();
    await expect(arcade.menu.getByRole("textbox")).toHaveValue("");
  });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the suggested name is selected, so typing replaces it", async ({ arcade, page }) => {
    await importBackup(page);
    await finishColumns(arcade);
    await new Finger(arcade).choose("Change the name");
    await expect(arcade.menu.getByRole("textbox")).toHaveValue("RICK H");
    await new Finger(arcade).sign("José");
    expect(await arcade.call("scores")).toContainEqual(expect.objectContaining({ name: "José" }));
  });

  test("the second half of a double tap chooses nothing, and ending a game asks first", async ({ arcade, page }) => {
    await arcade.open("embed.html#game=batball");
    await arcade.call("start", { seed: 7 });
    await new Finger(arcade).choose("Menu");
    await new Finger(arcade).choose("How to play");
    const { x, y, width, height } = await arcade.button("Back").boundingBox();
    await arcade.advance(30);
    for (let tap = 0; tap < 2; tap++) await page.touchscreen.tap(x + width / 4, y + height / 2);
    await expect(arcade.heading).toHaveText("Paused");
    await new Finger(arcade).choose("Finish and record the score");
    await expect(arcade.heading).toHaveText("End this game?");
  });
});

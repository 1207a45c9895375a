import { expect, finishColumns, sharedLink, sharedMessage, test } from "../support/journey.js";
import { installShareSheet } from "../support/share-sheet.js";

test("a challenge is copied, and a friend opens it from a forum and plays the same game", async ({ arcade, context, keyboard, newProfile, page }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await finishColumns(arcade);
  const { score, seed } = await arcade.snapshot();
  await keyboard.sign("RICK");
  await keyboard.choose("Challenge a friend");
  const link = await sharedLink(arcade);
  await keyboard.choose("Copy");
  await expect(arcade.message).toContainText(/copied/i);
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(`I got ${score} in Columns: Classic. Can you beat that on the same board?\n${link}`);

  const friend = await newProfile(`${link.slice(0, -20)}%0D%0A%3E%20${link.slice(-20)}).`);
  await expect(friend.menu).toContainText(`A challenge! To beat: ${score}, by RICK`);
  await friend.keys(["Enter", "Enter"]);
  expect(await friend.snapshot()).toMatchObject({ phase: "playing", seed });
  await expect(friend.element.getByText(`To beat: ${score}, by RICK`)).toBeVisible();
});

test("Send appears only with a share sheet, and hands it the message; a cancel says nothing, and a refusal advises Copy", async ({ arcade, page }) => {
  await page.addInitScript(() => ["share", "canShare"].forEach((name) => delete Navigator.prototype[name]));
  await finishColumns(arcade, "embed.html");
  await arcade.follow("Done", "Share the replay");
  const [message, link] = [await sharedMessage(arcade), await sharedLink(arcade)];
  await expect(arcade.button("Copy")).toBeVisible();
  await expect(arcade.button("Send")).toHaveCount(0);

  await installShareSheet(page);
  await page.goto("about:blank");
  await arcade.open(link);
  await arcade.follow("Menu", "Share the replay");
  for (const [refusal, said] of [[null, ""], ["AbortError", ""], ["NotAllowedError", /Copy/]]) {
    await page.evaluate((refusal) => (window.shareSheet.refusal = refusal), refusal);
    await arcade.press("Send");
    expect(await page.evaluate(() => window.shareSheet.sent.splice(0))).toEqual([{ text: message }]);
    await expect(arcade.message).toHaveText(said);
  }
  await expect(arcade.button("Copy")).toBeVisible();
});

// A visitor who has set their browser's text to twice its usual size, in a window 360 px wide.

import { expect, openHostPage, test } from "./support/journey.js";

test.use({ viewport: { width: 360, height: 720 } });

test.beforeEach(async ({ page }) => {
  const session = await page.context().newCDPSession(page);
  await session.send("Page.setFontSizes", { fontSizes: { standard: 32, fixed: 26 } });
});

const spareWidth = (box) => box.evaluate((it) => it.scrollWidth - it.clientWidth);

test("menus and Inside the program double too, whatever size the host's own text is", async ({ arcade, page }) => {
  await openHostPage(arcade, `<html style="font-size:10px"><type-in-arcade game="batball"></type-in-arcade>`);
  for (const button of ["More", "Options", "Back", "Back"]) {
    await arcade.press(button);
    await expect(arcade.menu).toHaveCSS("font-size", "28px");
    expect(await spareWidth(page.locator(".scroller")), button).toBe(0);
  }
  await arcade.press("Inside the program");
  await expect(page.locator(".article")).toHaveCSS("font-size", "28px");
  expect(await spareWidth(page.locator(".inside"))).toBe(0);
});

test("no page of the site is wider than the window", async ({ page }) => {
  for (const [address, part] of [["./", "#daily-link[href]"], ["games/scramble.html", "h1"], ["club.html", "h1"], ["./#game=geoglyph", ".menu"]]) {
    await page.goto(address);
    await page.locator(part).first().waitFor();
    expect.soft(await spareWidth(page.locator("html")), address).toBe(0);
  }
  await page.getByRole("button", { name: "Embed this game" }).click();
  expect(await spareWidth(page.locator("#embed"))).toBe(0);
});

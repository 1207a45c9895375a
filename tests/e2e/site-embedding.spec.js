// The embed panel, the iframe page and the static pages.

import { expect } from "@playwright/test";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pictureIn } from "../../scripts/lib/pictures.js";
import { gamePage, siteAddress } from "../../scripts/lib/pages.js";
import { games } from "../../scripts/lib/catalogue.js";
import plainEntry from "../../src/template/game/site.js";
import { arcadeIn, expectTitle, expectToPlay, snapshot, test } from "./support/site.js";

async function openPanel(page, url) {
  await page.goto(`${url}#game=batball`);
  await page.getByRole("button", { name: "Embed this game" }).click();
  return page.getByRole("dialog", { name: "Embed this game" });
}

const snippet = (panel, name) => panel.getByRole("textbox", { name });

test("the preview and the snippets follow the choices, an owner's colours among them, and Copy uses the clipboard", async ({ page, context, baseURL }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const panel = await openPanel(page, baseURL);
  await expectTitle(arcadeIn(panel), "batball");
  await panel.getByRole("combobox", { name: "Game" }).selectOption("maze");
  await panel.getByRole("combobox", { name: "Width" }).selectOption("320");
  await panel.getByRole("combobox", { name: "Theme" }).selectOption("dark");
  await panel.getByRole("combobox", { name: "Files" }).selectOption("own");

  await expectTitle(arcadeIn(panel), "maze");
  expect((await arcadeIn(panel).boundingBox()).width).toBe(320);
  await expect(snippet(panel, "Tag")).toHaveValue(/src="type-in-arcade\/pkg\/.*game="maze" theme="dark".*href="type-in-arcade\/embed\.html#game=maze"/s);
  await expect(snippet(panel, "Iframe")).toHaveValue(/#game=maze".*width="320".*allow="gamepad; fullscreen/s);
  await expect(snippet(panel, "Link")).toHaveValue(`${baseURL}games/maze.html`);
  const [, picture] = (await snippet(panel, "BBCode").inputValue()).match(/\[img\](.*)\[\/img\]/);
  await expect(await page.request.get(picture)).toBeOK();

  await panel.getByRole("button", { name: "Copy the link" }).click();
  await expect(page.locator("#embed-status")).toHaveText("Copied.");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(`${baseURL}games/maze.html`);

  await expect(panel.getByLabel("Background")).toBeHidden();
  await panel.getByRole("combobox", { name: "Colours" }).selectOption("own");
  await panel.getByLabel("Background").fill("#102030");
  await panel.getByRole("combobox", { name: "Type" }).selectOption("Serif");
  await expect(arcadeIn(panel).locator(".bar")).toHaveCSS("font-family", "Georgia, serif");
  await expect(arcadeIn(panel).locator(".frame")).toHaveCSS("background-color", "rgb(16, 32, 48)");
  await expect(snippet(panel, "Tag")).toHaveValue(/--arcade-background: #102030; --arcade-text: #\w+; --arcade-accent: #\w+; --arcade-font: Georgia, serif"/);

  await panel.getByRole("button", { name: "Close" }).click();
  await expect(page.locator("type-in-arcade")).toHaveCount(1);
});

test("the panel can open on the sequel that was showing, or on Inside the program", { tag: "@long" }, async ({ page, baseURL }) => {
  await page.goto("./#game=batball&mode=capsules");
  await expectTitle(arcadeIn(page), "batball");
  await page.getByRole("button", { name: "Embed this game" }).click();
  const panel = page.getByRole("dialog", { name: "Embed this game" });
  await expect(snippet(panel, "Tag")).toHaveValue(/game="batball" mode="capsules" /);
  await expect.poll(() => snapshot(arcadeIn(panel))).toMatchObject({ mode: "capsules" });

  await panel.getByRole("combobox", { name: "Opens on" }).selectOption("Inside the program");
  await expect(arcadeIn(panel).getByRole("button", { name: "Step", exact: true })).toBeVisible();
  await panel.getByRole("combobox", { name: "Game" }).selectOption("maze");
  await expect(snippet(panel, "Tag")).toHaveValue(/game="maze" inside style/);
  await expect(snippet(panel, "Iframe")).toHaveValue(/embed\.html#game=maze&amp;inside"/);
  await expect(snippet(panel, "Link")).toHaveValue(`${baseURL}#game=maze&inside`);

  await panel.getByRole("combobox", { name: "Game" }).selectOption("");
  await expect(snippet(panel, "Tag")).toHaveValue(/<type-in-arcade style/);
});

for (const name of ["Tag", "Iframe"]) {
  test(`the ${name} snippet plays when pasted into another site`, async ({ page, host, folder }) => {
    const site = await host("dist", { base: "/arcade/", headers: { "access-control-allow-origin": "*" } });
    const panel = await openPanel(page, site.url);
    writeFileSync(join(folder, "index.html"), await snippet(panel, name).inputValue());

    await page.goto((await host(folder)).url);
    const arcade = arcadeIn(name === "Tag" ? page : page.frameLocator("iframe"));
    await expectTitle(arcade, "batball");
    expect(await page.evaluate(() => document.activeElement.localName)).toBe("body");
    await expectToPlay(page, arcade);
  });
}

test("on plain http, Copy selects the text instead", { tag: "@long" }, async ({ page, baseURL }) => {
  const url = baseURL.replace("localhost", "arcade.test");
  const panel = await openPanel(page, url);
  await panel.getByRole("button", { name: "Copy the link" }).click();
  await expect(page.locator("#embed-status")).toContainText("Selected");
  expect(await page.evaluate(() => getSelection().toString())).toBe(`${url}games/batball.html`);
});

test("embed.html takes the focus, and fits a frame of any shape", async ({ page }) => {
  await page.goto("embed.html#game=columns");
  await expectTitle(arcadeIn(page), "columns");
  await expect(arcadeIn(page)).toBeFocused();
  for (const [width, height] of [[240, 200], [300, 700], [900, 260], [1200, 900]]) {
    await page.setViewportSize({ width, height });
    await expect(page.locator(".frame canvas").first()).toBeInViewport({ ratio: 0.99 });
    await expect.poll(() => page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight])).toEqual([width, height]);
  }
});

test.describe("without scripts", () => {
  test.use({ javaScriptEnabled: false });

  test("each game has a page with a picture, a preview and a way to play", { tag: "@long" }, async ({ page }) => {
    const tag = (name) => page.locator(`meta[property="og:${name}"]`).getAttribute("content");
    for (const game of games) {
      await page.goto(`games/${game.id}.html`);
      await expect(page.getByRole("heading", { level: 1 })).toHaveText(game.name);
      await expect(page.getByRole("img", { name: game.picture })).toBeVisible();
      for (const { name } of [game, ...(game.sequels ?? [])]) {
        await expect(page.getByRole("link", { name: `Play ${name}`, exact: true })).toHaveAttribute("href", new RegExp(`^\\.\\./#game=${game.id}\\b`));
      }
      expect(await tag("title")).toContain(game.author);
      // The tag may name the published site, so only its end is looked up here.
      const response = await page.request.get((await tag("image")).match(/pictures\/.*/)[0]);
      const { width, height } = pictureIn(await response.body());
      expect([width, height]).toEqual([Number(await tag("image:width")), Number(await tag("image:height"))]);
    }
  });
});

test("a game with no sequel, original or Inside the program has a page that offers none", () => {
  const offers = /show=play|Read the original|Inside the program/g;
  expect(gamePage(games.find(({ id }) => id === "batball")).match(offers)).toHaveLength(3);
  expect(gamePage({ ...plainEntry, id: "catch" }).match(offers)).toBeNull();
});

test("a site address makes the previews absolute, and a bad one is refused", () => {
  const html = gamePage(games[0], siteAddress("https://example.org/arcade"));
  expect(html).toContain('"og:image" content="https://example.org/arcade/pictures/columns-card.png"');
  expect(html).toContain('"og:url" content="https://example.org/arcade/games/columns.html"');
  expect(() => siteAddress("example.org")).toThrow("SITE_URL must be");
});

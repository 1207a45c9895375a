// The front page, and the page around an open game.

import { expect } from "@playwright/test";
import { games } from "../../scripts/lib/catalogue.js";
import { nearTheEnd } from "./support/endings.js";
import { fixture } from "./support/entries.js";
import { MODULE, WORD_LIST } from "./support/files.js";
import { arcadeIn, expectTitle, expectToPlay, snapshot, test } from "./support/site.js";

const play = (page, name) => page.getByRole("link", { name: `Play ${name}`, exact: true });

test("each card has its pictures and credit, and one click opens its original", async ({ page }) => {
  await page.goto("./");
  await expect(page.getByRole("article")).toHaveCount(games.length);
  await expect(page.getByRole("contentinfo")).toContainText("independent recreations");
  for (const game of games) {
    const entry = page.locator(`.entry[data-game=${game.id}]`);
    await expect(entry).toContainText(game.author);
    await expect(entry).toContainText(game.source);
    const sharpPictures = () => entry.locator("img").evaluateAll((all) => all.filter((img) => img.naturalWidth > 600).length);
    await expect.poll(sharpPictures).toBe(1 + (game.sequels?.length ?? 0));

    await play(page, game.name).click();
    await expectTitle(arcadeIn(page), game.id);
    expect(await snapshot(arcadeIn(page))).toMatchObject({ mode: game.originalMode ?? expect.any(String) });
    await expect(arcadeIn(page)).toBeFocused();
    await expect(page).toHaveTitle(`${game.name} – Type-In Arcade`);
    await expect(page.locator(".panel")).toContainText(game.story[0]);

    await page.goBack();
    await expect(page.locator("type-in-arcade")).toHaveCount(0);
    await expect(play(page, game.name)).toBeFocused();
    await expect(page.locator("link[rel=icon]")).toHaveAttribute("href", /site\/icon\.png$/);
  }
});

test("an address that names a game fetches the wasm once, and no pictures", async ({ page }) => {
  const paths = [];
  page.on("request", (request) => paths.push(new URL(request.url()).pathname));
  await page.goto("./#game=batball");
  await expectTitle(arcadeIn(page), "batball");
  expect(paths.filter((path) => MODULE.test(path))).toHaveLength(1);
  expect(paths.filter((path) => /pictures\/(?!icon)/.test(path) || WORD_LIST.test(path))).toEqual([]);
});

for (const [address, width, poster] of [["./", 1280, "maze.png"], ["embed.html", 390, "maze-upright.png"]]) {
  test(`${address} at ${width} px fetches the game's poster once, without waiting for the element's script`, async ({ page, host }) => {
    const posters = [];
    const { url } = await host("dist", { intercept: (path) => void (path.includes("/posters/") && posters.push(path)) });
    await page.setViewportSize({ width, height: 800 });
    await page.route(MODULE, () => {});
    const script = new Promise((resolve) => page.route("**/pkg/type-in-arcade.js", resolve));
    await page.goto(`${url}${address}#game=maze`, { waitUntil: "commit" });
    await expect.poll(() => posters).toHaveLength(1);
    await (await script).continue();
    await expect(page.locator(".poster canvas").last()).toBeVisible();
    expect(posters).toEqual([`/pkg/posters/${poster}`]);
  });
}

test("the front page, a game's page and its static page all lead to Inside the program", { tag: "@long" }, async ({ page }) => {
  const invitation = page.getByRole("link", { name: "Inside the program" });
  const listed = page.getByRole("region", { name: "Inside the program" }).getByRole("link", { name: "BatBall" });
  for (const [address, link] of [["./", listed], ["games/batball.html", invitation], ["./#game=batball", invitation]]) {
    await page.goto(address);
    await link.click();
    await expect(page.getByRole("button", { name: "Step", exact: true })).toBeVisible();
  }
});

test("the bar changes game, even to the address that the page already has, and the notes follow", async ({ page }) => {
  await page.goto("./#game=maze");
  await expectToPlay(page);
  await page.getByRole("navigation").getByRole("link", { name: "Square Window" }).click();
  await expectTitle(arcadeIn(page), "maze");

  await page.getByRole("navigation").getByRole("link", { name: "geoGlyph" }).click();
  await expectTitle(arcadeIn(page), "geoglyph");
  await expect(page.locator(".panel")).toContainText("Sean Huxter");
  await expect(arcadeIn(page)).toBeFocused();
});

for (const [width, height, tags = []] of [[320, 568], [390, 720], [750, 342], [1280, 800], [3840, 2160, "@long"]]) {
  test(`at ${width}×${height} nothing overflows, and neither a Play button nor a game needs scrolling to`, { tag: tags }, async ({ page }) => {
    await page.setViewportSize({ width, height });
    const pageWidth = () => page.evaluate(() => document.documentElement.scrollWidth);
    await page.goto("games/maze.html");
    await expect(play(page, "Lamplight Quest")).toBeInViewport({ ratio: 1 });
    await page.goto("./");
    await expect(play(page, "today’s game")).toBeInViewport({ ratio: 1 });
    const firstSequel = await play(page, "Cascade").boundingBox();
    expect(firstSequel.y + firstSequel.height).toBeLessThan(2 * height);
    expect(await pageWidth()).toBe(width);

    await play(page, "Scramble").click();
    await expectTitle(arcadeIn(page), "scramble");
    await expect(arcadeIn(page)).toBeInViewport({ ratio: 0.999 });
    const box = await arcadeIn(page).boundingBox();
    expect(box.width).toBeGreaterThanOrEqual(width < 1000 ? width : 0.7 * width);
    expect(box.height).toBeGreaterThan(0.9 * height);
    expect(await pageWidth()).toBe(width);
  });
}

test("a game that is left is offered under Continue, and a finished one's score shows beside the game and on the front page", async ({ page }) => {
  await page.goto("./#game=columns");
  await expectToPlay(page);
  await page.getByRole("link", { name: "front page" }).click();
  await page.getByRole("region", { name: "Continue" }).getByRole("link", { name: "Columns" }).click();
  await expect
    .poll(() => snapshot(arcadeIn(page)))
    .toMatchObject({ seed: 1, detail: { falling: { x: 1 } } });

  await expect(page.getByText("None yet.")).toBeVisible();
  await page.goto(`./${nearTheEnd("columns")}`);
  await expect.poll(() => snapshot(arcadeIn(page))).toMatchObject({ phase: "over" });
  const { score } = await snapshot(arcadeIn(page));
  await expect(page.locator("#scores b")).toHaveText([String(score)]);
  await page.getByRole("link", { name: "front page" }).click();
  await expect(page.locator(".entry[data-game=columns] .best b")).toHaveText(String(score));
  await expect(page.getByRole("region", { name: "Continue" }).getByRole("link")).toHaveCount(1);
});

test("a replay file opens, and a wrong one is refused with the reason", async ({ page }) => {
  await page.goto("./");
  const open = async (content) => {
    const chooser = page.waitForEvent("filechooser");
    await page.getByRole("button", { name: "Open a replay file" }).click();
    await (await chooser).setFiles({ name: "<b>.txt", mimeType: "text/plain", buffer: Buffer.from(content) });
  };

  await open("x".repeat(500_001));
  await expect(page.getByRole("alert")).toHaveText(/^<b>\.txt .* 500 KB/);
  await open(" \n");
  await expect(page.getByRole("alert")).toContainText("empty");
  await open([0x89, 0x50, 0]);
  await expect(page.getByRole("alert")).toContainText("not a Type-In Arcade replay");
  await page.getByRole("link", { name: "front page" }).click();
  await open(`\ufeff${fixture("recordings/columns-classic")}\r\n`);
  await expect.poll(() => snapshot(arcadeIn(page))).toMatchObject({ phase: "replay", game: "columns" });
  await expect(page.locator(".panel")).toContainText("Rick Hughes");
});

test("a one-button stick moves among the cards, opens one, and reaches the calendar", { tag: "@long" }, async ({ page }) => {
  await page.addInitScript(() => {
    window.stick = { x: 0, fire: false, polls: 0 };
    navigator.getGamepads = () => {
      const { x, fire } = window.stick;
      const buttons = [{ pressed: fire, value: Number(fire) }];
      const timestamp = ++window.stick.polls;
      return [{ id: "Stick", index: 0, connected: true, mapping: "", axes: [x, 0], buttons, timestamp }];
    };
  });
  // Held for three polls, so that the page is sure to see it, but not for long enough to repeat.
  const push = (state) =>
    page.evaluate(async (state) => {
      for (const next of [{}, state, { x: 0, fire: false }]) {
        const until = Object.assign(window.stick, next).polls + 3;
        while (window.stick.polls < until) await new Promise(requestAnimationFrame);
      }
    }, state);
  await page.goto("./");
  await expect(page.locator("#daily-name")).not.toBeEmpty();

  await push({ fire: true });
  await expect(play(page, "Cascade")).toBeFocused();
  for (const name of ["Duel", "Columns", "Lamplight Quest"]) {
    await push({ x: 1 });
    await expect(play(page, name)).toBeFocused();
  }
  await push({ x: -1 });
  await push({ fire: true });
  await expectTitle(arcadeIn(page), "columns");

  await page.goBack();
  await expect(play(page, "Columns")).toBeFocused();
  for (let pushes = 0; pushes < 3; pushes++) await push({ x: -1 });
  await push({ fire: true });
  await push({ x: 1 });
  await expect(page.locator("#calendar a").first()).toBeFocused();
});

test("the front page says so if the wasm cannot be loaded", async ({ page }) => {
  await page.route(MODULE, (route) => route.fulfill({ status: 404 }));
  await page.goto("./");
  await expect(page.locator("#daily-record")).toContainText("404");
  await expect(page.getByRole("article")).toHaveCount(games.length);
});

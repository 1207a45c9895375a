// The site as an installed app.

import { chromium, expect } from "@playwright/test";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { launchOptions } from "./support/chromium.js";
import { arcadeIn, expectDictionary, expectInside, expectTitle, expectToPlay, snapshot, test } from "./support/site.js";

test.use({ serviceWorkers: "allow" });

// Chromium may let a worker that is in use run on for half a minute.
const CHANGEOVER = { timeout: 60_000 };

const cacheNames = (page) => page.evaluate(() => caches.keys());

async function install(page, url) {
  await page.goto(url);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
}

/** Makes the copy of the site in `folder` a different build. */
function publishAgain(folder) {
  const edit = (file, from, to) =>
    writeFileSync(join(folder, file), readFileSync(join(folder, file), "utf8").replace(from, to));
  edit("index.html", "Got a joystick?", "Second edition");
  edit("service-worker.js", /id: "\w+"/, 'id: "second"');
}

test("the browser finds the site installable", async ({ folder, baseURL }) => {
  // A private window never is, so this needs a profile.
  const context = await chromium.launchPersistentContext(folder, launchOptions);
  const page = await context.newPage();
  await install(page, baseURL);
  const session = await context.newCDPSession(page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  const { errors, url } = await session.send("Page.getAppManifest");
  await context.close();
  expect(url).toBe(`${baseURL}manifest.webmanifest`);
  expect([...installabilityErrors, ...errors]).toEqual([]);
});

test("after one visit it all works with the server gone, the dictionary and “How it works” included", async ({ page, host }) => {
  const site = await host("dist", { base: "/arcade/", headers: { "cache-control": "no-store" } });
  await install(page, site.url);
  site.close();

  await page.goto(`${site.url}?from=bookmark`);
  await expect.poll(() => page.locator(".entry img").last().evaluate((img) => img.naturalWidth)).toBeGreaterThan(0);
  await page.getByRole("link", { name: "Play Columns" }).click();
  await expectToPlay(page);
  await expectDictionary(arcadeIn(page));
  await expectInside(arcadeIn(page));
});

test("a first visit to a game's own page prepares it too", async ({ page, host }) => {
  const site = await host("dist", { base: "/arcade/", headers: { "cache-control": "no-store" } });
  await install(page, `${site.url}games/columns.html`);
  site.close();
  await page.getByRole("link", { name: "Play now" }).click();
  await expectToPlay(page);
});

test("a new build replaces the old one, and only our old cache goes", async ({ page, host, folder }) => {
  cpSync("dist", folder, { recursive: true });
  const { url } = await host(folder, { headers: { "cache-control": "max-age=3600" } });
  await install(page, url);
  const others = ["the host's own", `type-in-arcade:${url}another-copy/ 1`];
  await page.evaluate((names) => Promise.all(names.map((name) => caches.open(name))), others);

  publishAgain(folder);
  await page.reload();
  await expect(page.getByText("Second edition")).toBeVisible(CHANGEOVER);
  await expect.poll(() => cacheNames(page)).toEqual([...others, `type-in-arcade:${url} second`]);
});

test("a new build waits until the game is left", async ({ page, host, folder }) => {
  cpSync("dist", folder, { recursive: true });
  await install(page, `${(await host(folder)).url}#game=columns`);
  await expectToPlay(page);

  publishAgain(folder);
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect.poll(() => cacheNames(page), CHANGEOVER).toEqual([expect.stringMatching(/second$/)]);
  expect(await snapshot(arcadeIn(page))).toMatchObject({ game: "columns", seed: 1 });

  await page.getByRole("link", { name: "front page" }).click();
  await expect(page.getByText("Second edition")).toBeAttached();
  await expect(page.getByRole("region", { name: "Continue" })).toContainText("Columns");
});

test("no kind of embed registers a worker", async ({ page, host, folder }) => {
  cpSync("dist", folder, { recursive: true });
  const embeds = `<script type="module" src="pkg/type-in-arcade.js"></script>
    <iframe src="embed.html#game=maze"></iframe><iframe src="./#game=batball"></iframe>
    <type-in-arcade game="columns"></type-in-arcade>`;
  writeFileSync(join(folder, "host.html"), embeds);
  await page.addInitScript(() => {
    navigator.serviceWorker.register = async () => (top.registered = location.href);
  });
  const { url } = await host(folder);

  await page.goto(`${url}host.html`);
  await expectTitle(arcadeIn(page.frameLocator("iframe >> nth=0")), "maze");
  await expectTitle(arcadeIn(page.frameLocator("iframe >> nth=1")), "batball");
  await expectToPlay(page);
  expect(await page.evaluate(() => window.registered)).toBeUndefined();

  await page.goto(`${url}embed.html#game=columns`);
  await expectToPlay(page);
  expect(await page.evaluate(() => window.registered)).toBeUndefined();

  await page.goto(url);
  await expect.poll(() => page.evaluate(() => window.registered)).toBe(url);
});

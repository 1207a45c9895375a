// What must be true of every page.

import { expect } from "@playwright/test";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { games } from "../../scripts/lib/catalogue.js";
import { arcadeIn, expectAccessible, expectTitle, test, watchForTrouble } from "./support/site.js";

/** Visits each kind of page, and calls `check` when it has settled. */
async function tour(page, root, check) {
  await page.goto(root);
  await expect(page.locator("#daily-name")).not.toBeEmpty();
  await check();
  await page.getByRole("button", { name: "Embed a game" }).click();
  await expectTitle(arcadeIn(page), "columns");
  await check();
  for (const path of ["embed.html#game=maze", "#game=scramble"]) {
    await page.goto(root + path);
    await expectTitle(arcadeIn(page), path.split("=")[1]);
    await check();
  }
  for (const { id } of games) {
    await page.goto(`${root}games/${id}.html`);
    await check();
  }
}

for (const [colorScheme, width] of [["light", 1280], ["dark", 1280], ["light", 320]]) {
  test(`axe finds nothing in ${colorScheme} at ${width} px`, async ({ page, baseURL }) => {
    test.slow();
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 720 });
    await tour(page, baseURL, () => expectAccessible(page));
  });
}

test("in a sub-folder under a strict policy, nothing fails and nothing but a link to an original leaves the folder", async ({ page, host }) => {
  const policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
  const { url } = await host("dist", { base: "/~reader/games/", headers: { "content-security-policy": policy } });
  const trouble = watchForTrouble(page);
  const addresses = new Set();
  page.on("request", (request) => addresses.add(request.url()));

  await tour(page, url, async () => {
    const links = await page.locator("a[href], link").evaluateAll((all) => all.map(({ href }) => href));
    for (const link of links.filter((link) => !games.some(({ original }) => link === original))) addresses.add(link);
  });

  expect(trouble).toEqual([]);
  expect(addresses).toContain(`${url}type-in-arcade.zip`);
  for (const address of [...addresses].filter((address) => address.startsWith("http"))) {
    expect(address.slice(0, url.length)).toBe(url);
    await expect(await page.request.get(address)).toBeOK();
  }
});

for (const file of ["dist/index.html", "dist/embed.html"]) {
  test(`${file} opened from disk says why it cannot run`, async ({ page }) => {
    await page.goto(pathToFileURL(resolve(file)).href);
    await expect(page.getByText(/file\s+on\s+disk/)).toBeVisible();
  });
}

// What must be true of every page.

import { expect } from "@playwright/test";
import { games } from "../../scripts/lib/catalogue.js";
import { expectAccessible } from "./support/axe.js";
import { arcadeIn, expectTitle, test, watchForTrouble } from "./support/site.js";

/** Visits each kind of page, and calls `check` when it has settled. `staticPages` are the games whose own pages it takes in. */
async function tour(page, root, check, staticPages = games) {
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
  for (const { id } of staticPages) {
    await page.goto(`${root}games/${id}.html`);
    await check();
  }
}

test("axe finds nothing on any kind of page", async ({ page, baseURL }) => {
  test.slow();
  await tour(page, baseURL, () => expectAccessible(page), games.slice(0, 1));
});

test("axe finds nothing on any page, in the dark or at 320 px", { tag: "@long" }, async ({ page, baseURL }) => {
  await tour(page, baseURL, async () => {
    for (const [colorScheme, width] of [["light", 320], ["dark", 1280]]) {
      await page.emulateMedia({ colorScheme });
      await page.setViewportSize({ width, height: 720 });
      await expectAccessible(page, { name: `${page.url()}, ${colorScheme} at ${width} px` });
    }
  });
});

test("in a sub-folder under a strict policy, nothing fails and nothing but a link to an original leaves the folder", async ({ page, host }) => {
  const policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; require-trusted-types-for 'script'; trusted-types type-in-arcade type-in-arcade-site";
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

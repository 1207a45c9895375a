// What a first visit costs on real servers. It needs Debian's nginx-light and apache2, so it is a stage of its own.

import { expect } from "@playwright/test";
import { chmodSync, cpSync, mkdtempSync } from "node:fs";
import { join } from "node:path";
import { ownPage, write } from "./support/package.js";
import { apache, nginx, start } from "./support/real-servers.js";
import { arcadeIn, snapshot, test, watchForTrouble } from "./support/site.js";

const MOST = 1.15;

const COMPRESSING = nginx(`gzip on; gzip_comp_level 9;
  gzip_types text/css text/plain text/javascript application/javascript application/wasm image/svg+xml;`);
const HOSTS = { "nginx, compressing nothing": nginx("gzip off;"), "Debian's nginx": nginx(), "Debian's Apache": apache };

const GAMES = { Columns: { game: "columns", mode: "classic" }, Sprint: { game: "scramble", mode: "sprint" } };

/** Each way in. Plain http has no service worker; on localhost, as over https, one fetches the whole site. */
const WAYS = {
  "a tag": (page, port, { game }) => page.goto(`http://plain.test:${port}/${game}.html`),
  "embed.html": (page, port, { game }) => page.goto(`http://plain.test:${port}/embed.html#game=${game}`),
  "a link to the site": (page, port, { game }) => page.goto(`http://plain.test:${port}/#game=${game}`),
  async "the front page"(page, port, { game }) {
    await page.goto(`http://plain.test:${port}/`, { waitUntil: "networkidle" });
    await page.locator(`#play-${game}`).click();
  },
  async "the site, kept for offline play"(page, port, { game }) {
    await page.goto(`http://localhost:${port}/#game=${game}`);
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  },
};

/** The bytes that a new visitor is sent, until the game is playing and the line is quiet. */
async function cost(browser, kind, folder, enter, wish) {
  const host = await start(kind, join(folder, "site"), mkdtempSync(join(folder, "server-")));
  const context = await browser.newContext({ serviceWorkers: "allow" });
  try {
    await host.ready();
    const page = await context.newPage();
    const trouble = watchForTrouble(page);
    await enter(page, host.port, wish);
    await arcadeIn(page).getByRole("application").waitFor();
    await arcadeIn(page).evaluate((element, wish) => element.start(wish), wish);
    await expect.poll(async () => (await snapshot(arcadeIn(page))).tick).toBeGreaterThan(0);
    await page.waitForLoadState("networkidle");
    expect(trouble).toEqual([]);
    return host.sent;
  } finally {
    await context.close();
    await host.stop();
  }
}

for (const [way, enter] of Object.entries(WAYS)) {
  for (const [name, wish] of Object.entries(GAMES)) {
    test(`${name} by ${way} costs little more from a host that compresses nothing`, async ({ browser, folder }) => {
      // Started by root, the servers read as another user.
      chmodSync(folder, 0o755);
      cpSync("dist", join(folder, "site"), { recursive: true });
      write(folder, { [`site/${wish.game}.html`]: ownPage(wish.game) });

      const least = await cost(browser, COMPRESSING, folder, enter, wish);
      const figures = [`compressed ${Math.round(least / 1000)} KB`];
      for (const [host, kind] of Object.entries(HOSTS)) {
        const bytes = await cost(browser, kind, folder, enter, wish);
        figures.push(`${host} ${Math.round(bytes / 1000)} KB (${(bytes / least).toFixed(3)}×)`);
        expect.soft(bytes / least, host).toBeLessThanOrEqual(MOST);
      }
      console.log(`${name} by ${way}: ${figures.join("; ")}`);
    });
  }
}

// Somebody else's web site: a folder on a plain http server, with our files uploaded to arcade/.

import { mkdtemp, rm, symlink, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { Arcade, test as base } from "./arcade.js";
import { installProbes } from "./probes.js";
import { serve } from "./server.js";

export { expect } from "./arcade.js";

export const SCRIPT = `<script type="module" src="arcade/pkg/type-in-arcade.js"></script>`;
export const TALL = `<div style="height:4000px"></div>`;
export const PHONE = { viewport: { width: 390, height: 800 }, screen: { width: 390, height: 844 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };

export const tag = (attributes = "") => `<type-in-arcade ${attributes}><a href="#">Fallback</a></type-in-arcade>`;

export const modernPage = (body) =>
  `<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>Host</title>
  <link rel="icon" href="arcade/site/icon.svg">${SCRIPT}<body>${body}`;

export const test = base.extend({
  context: async ({ context }, use) => {
    await installProbes(context);
    await use(context);
  },

  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const folder = await mkdtemp(join(tmpdir(), "host-site-"));
      await symlink(resolve("dist"), join(folder, "arcade"));
      const server = await serve(folder, { base: "/~owner/games/" });
      const url = server.url.replace("localhost", "host.test");
      let pages = 0;
      await use({
        folder,
        url,
        /** Uploads a page, and gives its address. */
        async publish(content, name = `page${++pages}.html`) {
          await writeFile(join(folder, name), content);
          return url + name;
        },
      });
      server.close();
      await rm(folder, { recursive: true });
    },
    { scope: "worker" },
  ],

  /** Opens a page with this body, and gives its first element once that has loaded. */
  embed: ({ site, arcade }, use) => use(async (body) => arcade.open(await site.publish(modernPage(body)))),

  /** Opens a page with one element, between two fields and above a long scroll, and starts a game. */
  playing: ({ embed }, use) =>
    use(async (game, wish) => {
      const arcade = await embed(`<input id="before">${tag(`game="${game}"`)}<input id="after">${TALL}`);
      await arcade.call("start", { seed: 7, ...wish });
      await arcade.advance(2);
      return arcade;
    }),
});

export const nth = (page, index) => new Arcade(page, index);

export const phaseOf = async (arcade) => (await arcade.snapshot()).phase;
export const detailOf = async (arcade) => (await arcade.snapshot()).detail;
export const fallingOf = async (arcade) => (await detailOf(arcade)).falling;

export async function scrollPage(arcade, top) {
  await arcade.page.evaluate((top) => scrollTo(0, top), top);
  await arcade.loaded();
}

/** Plays BatBall until its score is over `target`, and ends it from the menu. It is left asking for a name, if none is kept. */
export async function finishBatBall(arcade, seed = 7, target = 0) {
  await arcade.call("start", { game: "batball", seed });
  do await arcade.keys("Space");
  while ((await arcade.until(({ score, detail }, target) => score > target || detail.waiting, target)).score <= target);
  await arcade.follow("Menu", "Finish and record the score", "Yes,");
  await arcade.until(({ phase }) => phase === "over");
  await arcade.until(() => document.querySelector("type-in-arcade").shadowRoot.querySelector("[data-menu]"));
  await arcade.ready();
  return arcade.snapshot();
}

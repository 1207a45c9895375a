// Visits during and after an upgrade, with no service worker. offline.spec.js has those with one.

import { expect } from "@playwright/test";
import { MODULE } from "./support/files.js";
import { arcadeIn, expectInside, expectTitle, expectToPlay } from "./support/site.js";
import { emptyCache, expectSavedGame, OWN_PAGE, saveGame, test, visit } from "./support/upload.js";

const SCRIPT = "pkg/type-in-arcade.js";
const PACKAGE = [SCRIPT, "pkg/core/type-in-arcade.bin"];
const VISITS = {
  [OWN_PAGE]: PACKAGE,
  "embed.html#game=columns": ["embed.html", "site/early.js", "site/frame.js", "site/frame.css", ...PACKAGE],
  "#game=columns": ["index.html", "site/early.js", "site/main.js", "site/paper.css", "site/styles.bin", ...PACKAGE],
};

/** Visits while one file is in some state and the others are all old or all new, and again when the upload is whole. */
async function visitDuring(page, upload, { path, file, state, others }) {
  upload.reset();
  if (others === "new") upload.finish();
  upload.leave(file, state);
  await emptyCache(page);
  // Chromium may refuse to show a page that is missing.
  await page.goto(upload.url + path).catch(() => {});
  await page.evaluate(() => document.querySelector("type-in-arcade")?.load?.()).catch(() => {});
  await page.goto("about:blank");
  upload.replace();
  await visit(page, upload.url + path);
  await expectSavedGame(page);
}

for (const [path, files] of Object.entries(VISITS)) {
  test(`a visit to ${path} at any point of an upload ends in the saved game`, { tag: "@long" }, async ({ page, upload }) => {
    test.setTimeout(600_000);
    // If the script itself is cut short, nothing of ours runs on an owner's page, so the host must let browsers ask again.
    if (path === OWN_PAGE) upload.revalidated = /\.(html|js)$/;
    await saveGame(page, upload.url + path);
    for (const file of files) {
      for (const [state, others] of [["whole", "old"], ["half-written", "old"], ["half-written", "new"], ["empty", "new"], ["missing", "new"]]) {
        await test.step(`${file} ${state}, the others ${others}`, () => visitDuring(page, upload, { path, file, state, others }));
      }
    }
  });
}

for (const [path, file, tag = []] of [[OWN_PAGE, "pkg/core/type-in-arcade.bin"], ["#game=columns", SCRIPT, "@long"]]) {
  test(`half of ${file} does not stay in the cache`, { tag }, async ({ page, upload }) => {
    await saveGame(page, upload.url + path);
    await visitDuring(page, upload, { path, file, state: "half-written", others: "new" });
    upload.requests.length = 0;
    await visit(page, upload.url + path);
    await expectTitle(arcadeIn(page), "columns");
    expect(upload.requests.filter((path) => path.endsWith(SCRIPT) || MODULE.test(path))).toEqual([]);
  });
}

/** Leaves a file in the cache, and none of those that it needs. */
async function cacheOnly(page, upload, file) {
  await emptyCache(page);
  await page.goto(`${upload.url}site/icon.svg`);
  await page.evaluate(async (address) => (await fetch(address)).text(), upload.url + file);
}

test("a cached script whose files have gone offers a reload, which leads to the saved game", async ({ page, upload }) => {
  await saveGame(page, upload.url + OWN_PAGE);
  await cacheOnly(page, upload, SCRIPT);
  upload.replace();
  await visit(page, upload.url + OWN_PAGE);
  await expect(page.getByRole("alert")).toContainText("has been updated");
  await expectSavedGame(page);
});

test("a cached front page whose script has gone gives way to the new one", { tag: "@long" }, async ({ page, upload }) => {
  upload.revalidated = /^$/;
  await saveGame(page, `${upload.url}#game=columns`);
  await cacheOnly(page, upload, "");
  upload.replace();
  await visit(page, `${upload.url}#game=columns`);
  await expectSavedGame(page);
  await expect(page.getByText("Second edition")).toBeAttached();
});

const LATE_FILES = {
  "the word list": (arcade) => expect(arcade.evaluate((it) => it.start({ game: "scramble", mode: "computer" }))).rejects.toThrow("has been updated"),
  "an exhibit": (arcade) => arcade.evaluate((it) => it.setAttribute("inside", "")),
};

for (const [what, askFor] of Object.entries(LATE_FILES)) {
  test(`an open page that finds ${what} gone offers a reload`, { tag: "@long" }, async ({ page, upload }) => {
    await saveGame(page, upload.url + OWN_PAGE);
    upload.replace();
    await askFor(arcadeIn(page));
    await expect(page.getByRole("alert")).toContainText("has been updated");
    await expectSavedGame(page);
  });
}

for (const state of ["half-written", "empty", "missing"]) {
  test(`an exhibit whose script was ${state} opens at the next visit`, { tag: "@long" }, async ({ page, upload }) => {
    upload.replace();
    upload.leave("pkg/inside/main.js", state);
    await visit(page, `${upload.url}embed.html#game=columns&inside`);
    await expect(page.getByRole("alert")).toContainText(/could not run: .*inside\/main/);
    upload.finish();
    const expectExhibit = async () => {
      await visit(page, upload.url + OWN_PAGE);
      await expectInside(arcadeIn(page));
    };
    await expectExhibit();
    upload.requests.length = 0;
    await expectExhibit();
    expect(upload.requests.filter((path) => path.includes("inside/main"))).toEqual([]);
  });
}

test("the front page has its styles even if their gzipped copy is cut short", { tag: "@long" }, async ({ page, upload }) => {
  upload.replace();
  upload.leave("site/styles.bin", "half-written");
  await visit(page, `${upload.url}#game=columns`);
  await expect(page.locator("#game-machine")).toHaveCSS("text-transform", "uppercase");
  await expectToPlay(page);
});

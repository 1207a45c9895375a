// The whole arcade as one file, alone on a disk.

import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { games } from "../../scripts/lib/catalogue.js";
import { singleFile } from "../../scripts/lib/single-file.js";
import { nearTheEnd } from "./support/endings.js";
import { ending, expect, sharedLink, test as base } from "./support/journey.js";
import { steer } from "./support/moves.js";
import { expectInside, watchForTrouble } from "./support/site.js";

const COLUMNS_ENDING = nearTheEnd("columns");

const test = base.extend({
  /** The file's address. The test fails if the page asks for anything else. */
  file: async ({ page }, use) => {
    const folder = mkdtempSync(join(tmpdir(), "memory stick-"));
    copyFileSync("dist/type-in-arcade.html", join(folder, "arcade.html"));
    const address = pathToFileURL(join(folder, "arcade.html")).href;
    const trouble = watchForTrouble(page);
    page.on("request", (request) => request.url().startsWith(address) || trouble.push(request.url()));
    await use(address);
    rmSync(folder, { recursive: true });
    expect(trouble).toEqual([]);
  },
});

test("every game plays from the front page", { tag: "@long" }, async ({ file, arcade, page }) => {
  await page.goto(file);
  for (const { id, name } of games) {
    expect(await page.locator(`.entry[data-game=${id}] .television img`).evaluate((image) => image.decode().then(() => image.naturalWidth))).toBeGreaterThan(100);
    await page.getByRole("link", { name: `Play ${name}` }).click();
    await arcade.loaded();
    // Playing the computer cannot begin without the dictionary.
    await arcade.call("start", { seed: 7, ...(id === "scramble" && { mode: "computer" }) });
    await steer(
      (type, key) => (type === "keyDown" ? page.keyboard.down(key) : page.keyboard.up(key)),
      () => arcade.advance(10).then(() => arcade.snapshot()),
    );
    expect(await arcade.snapshot()).toMatchObject({ game: id, phase: "playing" });
    await page.getByRole("link", { name: "front page" }).click();
  }
});

test("“Inside the program” is in it", async ({ file, arcade }) => {
  await arcade.open(`${file}#game=columns`);
  await expectInside(arcade.element);
});

test("it holds its licences, and links to no file beside it", async ({ file, page }) => {
  await page.goto(file);
  await page.locator("summary", { hasText: "Licences and notices" }).click();
  await expect(page.locator("#notices pre")).toContainText("SCOWL");
  const links = await page.getByRole("link").evaluateAll((all) => all.map((link) => link.getAttribute("href")));
  expect(links.filter((link) => !link.startsWith("#"))).toEqual([]);
  await expect(page.getByRole("button", { name: "Embed" })).toHaveCount(0);
});

/** Finishes a game in a file whose SITE_URL is `site`, whatever the last build's was, and shares its replay. */
async function replayLinkFrom(arcade, file, site) {
  writeFileSync(fileURLToPath(file), await singleFile(site, false));
  await arcade.open(file + COLUMNS_ENDING);
  await ending(arcade);
  await arcade.press("Done", "Share the replay");
  return sharedLink(arcade);
}

test("with a SITE_URL, a replay's link leads there", { tag: "@long" }, async ({ file, arcade, baseURL, newProfile }) => {
  const link = await replayLinkFrom(arcade, file, baseURL);
  expect(link).toContain(`${baseURL}#`);
  expect(await (await newProfile(link)).snapshot()).toMatchObject({ game: "columns", phase: "replay" });
});

test("a score is kept, and with no SITE_URL its replay's link says how to use it without telling where the file is", { tag: "@long" }, async ({ file, arcade, page, newProfile }) => {
  const link = await replayLinkFrom(arcade, file, undefined);
  await expect(arcade.menu).toContainText("no address to give");
  expect(link).toMatch(/^#(by=.*&)?replay=/);
  expect(await (await newProfile(link)).snapshot()).toMatchObject({ game: "columns", phase: "replay" });

  await page.goto(file);
  await expect(page.getByText("Scores and saves are kept by this browser")).toBeVisible();
  await expect(page.locator(".entry[data-game=columns] .best")).toContainText("Best");
});

test("where the browser keeps nothing, it says so and plays", { tag: "@long" }, async ({ file, arcade, page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied.", "SecurityError");
      },
    }),
  );
  await page.goto(file);
  await expect(page.getByText("not letting the file keep anything")).toBeVisible();
  await expect(page.getByText("Scores and saves are kept")).toHaveCount(0);
  await arcade.open(file + COLUMNS_ENDING);
  await ending(arcade);
  await expect(arcade.element.locator(".caption")).toContainText("Not saving");
});

test("the site offers it, and index.html on disk leads to it", { tag: "@long" }, async ({ page, arcade }) => {
  await page.goto("");
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("link", { name: "Download the file" }).click()]);
  expect(download.suggestedFilename()).toBe("type-in-arcade.html");

  await page.goto(`${pathToFileURL("dist/index.html")}#game=maze`);
  await expect(page.locator("#not-started")).toHaveCSS("animation-name", "none");
  await page.getByRole("link", { name: "type-in-arcade.html" }).click();
  expect(await (await arcade.loaded()).snapshot()).toMatchObject({ game: "maze", phase: "title" });
});

// The element's files, over bad lines and through stale caches.

import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { mergeTests } from "@playwright/test";
import { fingerprint } from "../../../www/element/fingerprint.js";
import { expect, fallingOf, modernPage, nth, phaseOf, tag, test as hostTest } from "../support/host.js";
import { heard } from "../support/probes.js";
import { test as siteTest } from "../support/site.js";

const test = mergeTests(hostTest, siteTest);
const [SCRIPT, MODULE] = ["pkg/type-in-arcade.js", "pkg/core/type-in-arcade_bg.wasm"];

function upload(folder, body) {
  cpSync("dist", join(folder, "arcade"), { recursive: true });
  writeFileSync(join(folder, "index.html"), modernPage(body));
}

/** Makes files those of another build: it has another name, and a module that this build's script cannot link. */
function upgrade(folder, files) {
  const read = (file) => readFileSync(join("dist", file), "latin1");
  const renamed = (file) => read(file).replaceAll("./type-in-arcade_bg.js", "./type-in-arcade_v2.js");
  const [build, nextBuild] = [read, renamed].map((version) => fingerprint(Buffer.from(version(MODULE), "latin1")));
  for (const file of files) {
    const next = renamed(file).replaceAll(build, nextBuild);
    writeFileSync(join(folder, "arcade", file), next, "latin1");
  }
}

const caching = (stale, requests = []) => ({
  intercept(path, response) {
    requests.push(path);
    response.setHeader("cache-control", path.endsWith(stale) ? "max-age=86400" : "no-store");
  },
});

for (const [name, stale] of [["script", SCRIPT], ["module", MODULE]]) {
  for (const path of ["", "arcade/#game=columns"]) {
    test(`an upgrade with the old ${name} still cached ends in the saved game, on ${path ? "the site" : "a host's page"}`, async ({ arcade, page, host, folder }) => {
      upload(folder, tag(`game="columns" style="width:500px;float:left"`) + tag(`game="maze" style="width:500px"`));
      const requests = [];
      const { url } = await host(folder, caching(stale, requests));
      await arcade.open(url + path);
      await arcade.call("start", { seed: 7 });
      await arcade.keys(["ArrowRight", "Space", "ArrowLeft"], 20);
      await arcade.call("pause");
      const { tick, detail } = await arcade.snapshot();

      upgrade(folder, [SCRIPT, MODULE]);
      await page.goto("about:blank");
      await arcade.open(url + path);
      await arcade.press("Resume saved game");
      expect(await arcade.snapshot()).toMatchObject({ seed: 7, tick, detail });
      await arcade.advance(100);
      const { x } = await fallingOf(arcade);
      await arcade.keys("ArrowLeft");
      expect((await fallingOf(arcade)).x).toBe(x - 1);
      if (!path) expect(await (await nth(page, 1).loaded()).snapshot()).toMatchObject({ game: "maze" });
      expect(await heard(page, "arcade-error")).toEqual([]);

      // The cache is mended too.
      requests.length = 0;
      await page.goto("about:blank");
      await arcade.open(url + path);
      expect(requests.filter((path) => path.endsWith(SCRIPT) || path.endsWith(MODULE))).toHaveLength(1);
    });
  }
}

test("half an upload is named as the cause", async ({ arcade, page, host, folder }) => {
  upload(folder, tag());
  upgrade(folder, [MODULE]);
  await page.goto((await host(folder)).url);
  await expect(arcade.element.getByRole("alert")).toContainText("from different versions");
});

/** Serves `folder`, but stops part of the way through the first `file`. It gives a function that ends the wait. */
async function stallOnce({ page, host, folder }, file) {
  await page.addInitScript(() => {
    const waits = [];
    AbortSignal.timeout = () => waits[waits.push(new AbortController()) - 1].signal;
    window.runOutOfPatience = () => waits.splice(0).forEach((wait) => wait.abort());
  });
  let stalled = false;
  const intercept = (path, response) => {
    if (stalled || !path.endsWith(file)) return false;
    response.writeHead(200).write(readFileSync(join("dist", file)).subarray(0, 4000));
    return (stalled = true);
  };
  const { url } = await host(folder, { intercept });
  const begun = page.waitForResponse(`**/${file}`);
  await page.goto(url);
  await begun;
  await page.evaluate(() => window.runOutOfPatience());
}

test("a stalled module can be tried again", async ({ arcade, page, host, folder }) => {
  upload(folder, tag());
  await stallOnce({ page, host, folder }, MODULE);
  await expect(arcade.element.getByRole("alert")).toContainText("has stalled");
  await arcade.button("Try again").click();
  expect(await phaseOf(await arcade.loaded())).toBe("title");
});

test("a stalled dictionary is fetched again by the next game", async ({ arcade, page, host, folder }) => {
  upload(folder, tag(`game="scramble"`));
  await stallOnce({ page, host, folder }, "pkg/dictionary.txt");
  await expect(arcade.message).toContainText("has stalled");
  await arcade.call("start", { mode: "computer" });
  expect(await phaseOf(arcade)).toBe("playing");
});

test("ten Scramble elements fetch the dictionary once", async ({ embed, page }) => {
  const requests = [];
  page.on("request", (request) => request.url().endsWith("dictionary.txt") && requests.push(request));
  await embed(tag(`game="scramble" style="width:240px;float:left"`).repeat(10));
  await page.evaluate(() => Promise.all([...document.querySelectorAll("type-in-arcade")].map((it) => it.start({ mode: "computer" }))));
  expect(requests).toHaveLength(1);
});

test("our own pages fetch the module that they preload only once", async ({ arcade, host }) => {
  const requests = [];
  const { url } = await host("dist", caching("nothing", requests));
  for (const path of ["embed.html", "#game=maze"]) await arcade.open(url + path);
  expect(requests.filter((path) => path.endsWith(MODULE))).toHaveLength(2);
});

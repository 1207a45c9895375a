// The tarball and the zip each give a page that plays, outside the checkout.

import { expect } from "@playwright/test";
import * as esbuild from "esbuild";
import { unzipSync } from "fflate";
import { cpSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { gunzipSync } from "node:zlib";
import * as vite from "vite";
import * as vite7 from "vite7";
import webpack from "webpack";
import { hashedFile } from "../../scripts/lib/files.js";
import { expectAllOfIt, install, PLAIN_PAGE, run, TAG, write } from "./support/package.js";
import { test } from "./support/site.js";

/** Checking it takes the dictionary. */
const SPRINT = readFileSync("tests/fixtures/recordings/scramble-sprint.txt", "ascii");

/** Packs the last build. It is packed from a copy, as some versions of npm would build it again. */
async function installTarball(folder) {
  const copy = join(folder, "source");
  for (const file of ["pkg", ".gitignore", "LICENSE", "NOTICES"]) cpSync(file, join(copy, file), { recursive: true });
  const manifest = { ...JSON.parse(readFileSync("package.json", "utf8")), scripts: {} };
  write(copy, { "package.json": JSON.stringify(manifest) });
  await install(folder, join(copy, await run(copy, "npm", "pack", "--silent")));
}

test("the tarball plays on a plain page, and verifies in Node", async ({ page, host, folder }) => {
  await installTarball(folder);
  write(folder, {
    "index.html": PLAIN_PAGE,
    "check.js": `import "type-in-arcade";
      import "type-in-arcade/scores";
      import { verify } from "type-in-arcade/verify";
      console.log(JSON.stringify(await verify(process.argv[2]).catch((error) => error.message)));`,
  });
  const recording = await expectAllOfIt(page, (await host(folder)).url);
  const check = async (text) => JSON.parse(await run(folder, "node", "check.js", text));
  expect(await check(recording)).toMatchObject({ game: "columns", seed: 1, over: false, recording });
  expect(await check(recording.slice(0, -4))).toContain("cut short");

  const notices = readFileSync(join(folder, "node_modules/type-in-arcade/pkg/NOTICES.txt"), "utf8");
  for (const name of ["MIT License", "font8x8", "Kevin Atkinson"]) expect(notices).toContain(name);
});

test("the tarball's types accept good code and refuse bad", { tag: "@long" }, async ({ folder }) => {
  await installTarball(folder);
  write(folder, {
    "page.ts": `import "type-in-arcade";
      import { TypeInArcadeScores } from "type-in-arcade/scores";
      const scores: TypeInArcadeScores = document.createElement("type-in-arcade-scores");
      import { verify } from "type-in-arcade/verify";
      const arcade = document.querySelector("type-in-arcade")!;
      await arcade.start({ game: "maze", seed: "daily", options: { size: 16 } });
      arcade.addEventListener("arcade-end", async ({ detail }) => (await verify(detail.recording)).rank[0]);
      const now = arcade.snapshot();
      if (now?.game === "maze") now.detail?.steps.toFixed();
      // @ts-expect-error
      arcade.start({ game: "chess" });`,
  });
  const tsc = resolve("node_modules/.bin/tsc");
  expect(await run(folder, tsc, "--strict", "--noEmit", "--module", "nodenext", "page.ts")).toBe("");
});

const IMPORTS = `import "type-in-arcade";
  import { verify } from "type-in-arcade/verify";
  window.verify = verify;`;

async function expectBundleToWork(page, url) {
  const recording = await expectAllOfIt(page, url);
  expect(await page.evaluate((text) => window.verify(text), recording)).toMatchObject({ seed: 1, recording });
  expect(await page.evaluate((text) => window.verify(text), SPRINT)).toMatchObject({ mode: "sprint" });
}

/** The code block in the docs that has these words. */
const recipe = (words) => readFileSync("docs/embedding.md", "utf8").split(/^```.*\n/m).find((block, index) => index % 2 && block.includes(words));

for (const [version, { build, createServer }] of [[8, vite], [7, vite7]]) {
  test(`the tarball plays through Vite ${version}, built and in development`, { tag: "@long" }, async ({ page, host, folder }) => {
    await installTarball(folder);
    write(folder, { "index.html": `${TAG}<script type="module" src="main.js"></script>`, "main.js": IMPORTS });
    if (version === 7) write(folder, { "vite.config.js": recipe("optimizeDeps") });
    await build({ root: folder, base: "./", logLevel: "error" });
    await expectBundleToWork(page, (await host(join(folder, "dist"), { base: "/built/" })).url);

    const server = await createServer({ root: folder, logLevel: "error", server: { host: "127.0.0.1" } });
    try {
      await server.listen();
      await expectBundleToWork(page, server.resolvedUrls.local[0]);
    } finally {
      await server.close();
    }
  });
}

test("the tarball plays through webpack, with no settings", { tag: "@long" }, async ({ page, host, folder }) => {
  await installTarball(folder);
  write(folder, { "index.html": `${TAG}<script src="dist/main.js"></script>`, "src/index.js": IMPORTS });
  const stats = await promisify(webpack)({ context: folder, mode: "production", performance: false, output: { path: join(folder, "dist") } });
  expect(stats.toJson("errors-warnings")).toMatchObject({ errors: [], warnings: [] });
  await expectBundleToWork(page, (await host(folder, { base: "/built/" })).url);
});

test("esbuild's default bundle names its missing files, and plays by the recipe", { tag: "@long" }, async ({ page, host, folder }) => {
  await installTarball(folder);
  write(folder, { "index.html": `${TAG}<script src="out/main.js"></script>`, "main.js": IMPORTS });
  await esbuild.build({ absWorkingDir: folder, entryPoints: ["main.js"], bundle: true, outdir: "out", logLevel: "error" });
  const { url } = await host(folder);
  await page.goto(url);
  await expect(page.getByRole("alert")).toContainText(`404 for ${url}out/core/`);

  await run(folder, "sh", "-ec", recipe("esbuild").replace("npx esbuild", resolve("node_modules/.bin/esbuild")));
  await expectBundleToWork(page, url);
});

test("the site's zip plays over plain http, as its README says", { tag: "@long" }, async ({ page, host, folder }) => {
  await page.goto("./");
  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Download the zip" }).click();
  const files = Object.entries(unzipSync(readFileSync(await (await download).path())));
  write(folder, Object.fromEntries(files.filter(([name]) => !name.endsWith("/"))));
  const readme = readFileSync(join(folder, "type-in-arcade/README.txt"), "utf8");
  expect(readme).toContain("UPGRADING");
  write(folder, { "article.html": `<link rel="icon" href="data:,">${readme.match(/<script.*<\/type-in-arcade>/s)}` });

  const url = (await host(folder, { base: "/~reader/" })).url.replace("localhost", "retro.test");
  for (const path of ["type-in-arcade/example.html", "type-in-arcade/embed.html#game=columns", "article.html"]) {
    await expectAllOfIt(page, url + path);
  }
});

test("no module names any of the builder's folders", () => {
  const wasm = ["type-in-arcade", "inside", "verify"].map((name) => gunzipSync(readFileSync(hashedFile(".", `pkg/core/${name}.bin`))).toString("latin1")).join();
  for (const folder of [`${homedir()}/`, resolve("."), "registry/src"]) expect(wasm.includes(folder), folder).toBe(false);
});

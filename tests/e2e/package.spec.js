// The tarball and the zip each give a page that plays, outside the checkout.

import { expect } from "@playwright/test";
import { unzipSync } from "fflate";
import { cpSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { build, createServer } from "vite";
import { expectAllOfIt, install, PLAIN_PAGE, run, TAG, write } from "./support/package.js";
import { test } from "./support/site.js";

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

test("the tarball's types accept good code and refuse bad", async ({ folder }) => {
  await installTarball(folder);
  write(folder, {
    "page.ts": `import "type-in-arcade";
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

test("the tarball plays through Vite, built and in development", async ({ page, host, folder }) => {
  await installTarball(folder);
  write(folder, {
    "index.html": `${TAG}<script type="module" src="main.js"></script>`,
    "main.js": `import "type-in-arcade";
      import { verify } from "type-in-arcade/verify";
      window.verify = verify;`,
  });
  await build({ root: folder, base: "./", logLevel: "error" });
  const { url } = await host(join(folder, "dist"), { base: "/built/" });
  const recording = await expectAllOfIt(page, url);
  expect(await page.evaluate((text) => window.verify(text), recording)).toMatchObject({ seed: 1, recording });

  const server = await createServer({ root: folder, logLevel: "error", server: { host: "127.0.0.1" } });
  try {
    await server.listen();
    await expectAllOfIt(page, server.resolvedUrls.local[0]);
  } finally {
    await server.close();
  }
});

test("the site's zip plays over plain http, as its README says", async ({ page, host, folder }) => {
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

test("the wasm names none of the builder's folders", () => {
  const wasm = readFileSync("pkg/core/type-in-arcade_bg.wasm", "latin1");
  for (const folder of [`${homedir()}/`, resolve("."), "registry/src"]) expect(wasm.includes(folder), folder).toBe(false);
});

// Each way of getting the package gives a page that plays, outside the checkout.

import { expect } from "@playwright/test";
import { unzipSync } from "fflate";
import { execFile } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { build, createServer } from "vite";
import { arcadeIn, expectDictionary, expectToPlay, test, watchForTrouble } from "./support/site.js";

const TAG = '<link rel="icon" href="data:,"><type-in-arcade game="columns"></type-in-arcade>';
const PLAIN_PAGE = `${TAG}<script type="module" src="node_modules/type-in-arcade/pkg/type-in-arcade.js"></script>`;

async function run(cwd, command, ...args) {
  // Sharing the checkout's compiled dependencies makes the install from git quick.
  const env = { CARGO_TARGET_DIR: resolve("target"), ...process.env };
  const { stdout } = await promisify(execFile)(command, args, { cwd, env }).catch((error) => {
    throw new Error(error.message + error.stdout);
  });
  return stdout.trim();
}

function write(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
}

async function install(folder, source) {
  write(folder, { "package.json": '{ "type": "module" }' });
  await run(folder, "npm", "install", "--prefer-offline", "--no-audit", source);
}

/** Packs the last build. It is packed from a copy, as some versions of npm would build it again. */
async function installTarball(folder) {
  const copy = join(folder, "source");
  for (const file of ["pkg", ".gitignore", "LICENSE", "NOTICES"]) cpSync(file, join(copy, file), { recursive: true });
  const manifest = { ...JSON.parse(readFileSync("package.json", "utf8")), scripts: {} };
  write(copy, { "package.json": JSON.stringify(manifest) });
  await install(folder, join(copy, await run(copy, "npm", "pack", "--silent")));
}

async function expectAllOfIt(page, url) {
  const trouble = watchForTrouble(page);
  await page.goto(url);
  const recording = await expectToPlay(page);
  await expectDictionary(arcadeIn(page));
  expect(trouble).toEqual([]);
  return recording;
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

test("a git URL builds on install, and plays", async ({ page, host, folder }) => {
  test.setTimeout(900_000);
  // A repository of the working tree, so that changes not yet committed are tested too.
  const repository = join(folder, "repository");
  const files = await run(".", "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard");
  for (const file of files.split("\0").filter(existsSync)) cpSync(file, join(repository, file));
  const git = (...args) => run(repository, "git", "-c", "user.name=test", "-c", "user.email=test@localhost", ...args);
  await git("init");
  await git("add", ".");
  await git("commit", "--no-gpg-sign", "--no-verify", "-m", "Test");

  await install(folder, `git+${pathToFileURL(repository)}`);
  write(folder, { "index.html": PLAIN_PAGE });
  await expectAllOfIt(page, (await host(folder)).url);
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

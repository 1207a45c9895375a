// Joins and shrinks the scripts and styles that Trunk copied.

import { build } from "esbuild";
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { fingerprint } from "../../www/element/fingerprint.js";

const GLUE = "dist/pkg/core/type-in-arcade";

/**
 * The glue names a default place for the wasm. We never use it, and it is wrong once the glue has
 * moved into the entry module, where a site's own bundler would go looking for it.
 * @type {import("esbuild").Plugin}
 */
const withoutDefaultPath = {
  name: "without-default-path",
  setup(bundler) {
    bundler.onLoad({ filter: /core[/\\]type-in-arcade\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replace(/new URL\('[^']*', import\.meta\.url\)/, "null"),
    }));
  },
};

/**
 * Replaces a file with its bundle. The output is ASCII, so a host's character set cannot harm it.
 * @param {string} file
 * @param {import("esbuild").BuildOptions} options
 */
function bundle(file, options) {
  return build({
    entryPoints: [file],
    outfile: file,
    allowOverwrite: true,
    bundle: true,
    format: "esm",
    target: "es2022",
    ...options,
  });
}

/** @param {boolean} minify */
export async function bundlePackage(minify) {
  const entry = "dist/pkg/type-in-arcade.js";
  writeFileSync("dist/pkg/build.js", `export const BUILD = "${fingerprint(readFileSync(`${GLUE}_bg.wasm`))}";`);
  const { metafile } = await bundle(entry, { minify, metafile: true, plugins: [withoutDefaultPath] });
  // Minifying drops the notes that tell other bundlers to leave an import alone.
  if (minify) writeFileSync(entry, readFileSync(entry, "utf8").replace(/\bimport\(/g, "$&/* @vite-ignore */ /* webpackIgnore: true */"));
  // Minifying would drop its notes to bundlers, and no embed downloads it.
  await bundle("dist/pkg/verify.js", { plugins: [withoutDefaultPath] });
  mkdirSync("target/types/core", { recursive: true });
  renameSync(`${GLUE}.d.ts`, "target/types/core/type-in-arcade.d.ts");
  const bundled = Object.keys(metafile?.inputs ?? {}).filter((file) => file !== entry);
  for (const spent of [...bundled, `${GLUE}_bg.wasm.d.ts`, "dist/pkg/core/snippets"]) {
    rmSync(spent, { recursive: true, force: true });
  }
}

/** @param {boolean} minify */
export async function bundleSite(minify) {
  await bundle("dist/site/main.js", { minify, external: ["../pkg/type-in-arcade.js"] });
  await bundle("dist/site/early.js", { minify, format: "iife" });
  await bundle("dist/site/club.js", { minify, external: ["./dist/pkg/verify.js"] });
  // Nested rules are flattened for browsers from before they were understood.
  await bundle("dist/site/site.css", { minify, target: ["chrome100", "firefox100", "safari15.4"] });
  for (const file of readdirSync("dist/site")) {
    if (!/^(main\.js|club\.js|site\.css|frame\.\w+|early\.js|prepare\.js|.*\.svg)$/.test(file)) rmSync(`dist/site/${file}`, { recursive: true });
  }
}

/** @param {{ id: string, files: string[] }} description */
export function bundleWorker(description) {
  return bundle("www/worker/service-worker.js", {
    outfile: "dist/service-worker.js",
    format: "iife",
    define: { BUILD: JSON.stringify(description) },
  });
}

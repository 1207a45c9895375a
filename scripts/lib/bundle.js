// Joins and shrinks the scripts and styles that Trunk copied.

import { build } from "esbuild";
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { fingerprint } from "../../www/element/fingerprint.js";

/**
 * The glue names a default place for the wasm. We never use it, and it is wrong once the glue has
 * moved into the entry module, where a site's own bundler would go looking for it.
 * @type {import("esbuild").Plugin}
 */
const withoutDefaultPath = {
  name: "without-default-path",
  setup(bundler) {
    bundler.onLoad({ filter: /core[/\\][\w-]+\.js$/ }, ({ path }) => ({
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

/**
 * Bundles a module's script with its glue, and gives the files that went into it.
 * @param {string} module The name of its Rust target.
 * @param {string} entry
 * @param {import("esbuild").BuildOptions} options
 */
async function bundleScript(module, entry, options) {
  writeFileSync(`${dirname(entry)}/build.js`, `export const BUILD = "${fingerprint(readFileSync(`dist/pkg/core/${module}_bg.wasm`))}";`);
  const { metafile } = await bundle(entry, { metafile: true, plugins: [withoutDefaultPath], ...options });
  return Object.keys(metafile?.inputs ?? {}).filter((file) => file !== entry);
}

/** @param {boolean} minify */
export async function bundlePackage(minify) {
  const entry = "dist/pkg/type-in-arcade.js";
  const spent = [
    ...(await bundleScript("type-in-arcade", entry, { minify, external: ["./inside/main.js"] })),
    ...(await bundleScript("inside", "dist/pkg/inside/main.js", { minify })),
    ...["core/verify.js", "core/snippets", "inside/inside.css", "inside/sheet.d.ts"].map((file) => `dist/pkg/${file}`),
  ];
  // Minifying drops the notes that tell other bundlers to leave alone an import that they cannot follow.
  if (minify) writeFileSync(entry, readFileSync(entry, "utf8").replace(/\bimport\((?!")/g, "$&/* @vite-ignore */ /* webpackIgnore: true */"));
  // Minifying would drop its notes to bundlers, and no embed downloads it.
  await bundle("dist/pkg/verify.js", { plugins: [withoutDefaultPath] });
  for (const file of spent) rmSync(file, { recursive: true, force: true });
  // The glue's types are for checking our own scripts.
  mkdirSync("target/types/core", { recursive: true });
  for (const file of readdirSync("dist/pkg/core").filter((file) => file.endsWith(".d.ts"))) {
    renameSync(`dist/pkg/core/${file}`, `target/types/core/${file}`);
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

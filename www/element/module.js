// Loads the module. After an upgrade a cache may hold it, or this script, from the build before.
import { BUILD } from "./build.js";
import init from "./core/type-in-arcade.js";
import { asPreloaded, download } from "./download.js";
import { moduleUrl, scriptAddress } from "./files.js";
import { fingerprint } from "./fingerprint.js";

/** @typedef {typeof import("./type-in-arcade.js")} Script */

/** @type {Promise<Script | undefined> | undefined} */
let loading;
let loaded = false;

/** @param {URL} url @param {RequestInit} [options] */
async function compile(url, options) {
  /** @type {Promise<WebAssembly.Module | undefined> | undefined} */
  let streamed;
  // Streaming needs the right MIME type, which many servers do not send.
  const bytes = await download(url, options, (response) => (streamed = WebAssembly.compileStreaming(response).catch(() => undefined)));
  if (new Uint8Array(bytes)[0] !== 0) throw new Error(`the server sent a web page or text in place of ${url}`);
  try {
    const build = fingerprint(new Uint8Array(bytes));
    return { build, module: (await streamed) ?? (await WebAssembly.compile(bytes)) };
  } catch (error) {
    throw new Error(
      /eval|CSP|Security/.test(/** @type {Error} */ (error).message)
        ? "the page's Content-Security-Policy needs 'wasm-unsafe-eval' in script-src"
        : `${url} is damaged (upload it in binary mode), or too new for this browser`,
    );
  }
}

/** The script of the server's own build, which stands in for this one. @param {string} build @returns {Promise<Script>} */
async function importSuccessor(build) {
  const url = new URL(scriptAddress());
  const mixed = new Error("its script and its module are from different versions; upload the whole folder again");
  // A successor that does not match either ends the search. A bundle must not be run twice.
  if (url.searchParams.has("build") || !url.pathname.endsWith("/type-in-arcade.js")) throw mixed;
  // This mends the cache for the next visit. A page never imports the same address afresh.
  await download(url, { cache: "reload" });
  url.searchParams.set("build", build);
  const script = await import(/* @vite-ignore */ /* webpackIgnore: true */ url.href);
  if (!script.internals?.Controller) throw mixed;
  return script;
}

async function load() {
  if (typeof WebAssembly !== "object") throw new Error("this browser has WebAssembly switched off");
  const isStranger = (/** @type {{ build: string }} */ { build }) => BUILD && build !== BUILD;
  let found = await compile(moduleUrl(), asPreloaded(moduleUrl()));
  if (isStranger(found)) found = await compile(moduleUrl(), { cache: "reload" });
  if (isStranger(found)) return importSuccessor(found.build);
  await init({ module_or_path: found.module });
  loaded = true;
  return undefined;
}

export const isModuleLoaded = () => loaded;

/**
 * One download, however many elements there are. A failure can be tried again.
 * If this script turns out to be stale, it gives the one to use in its place.
 */
export function loadModule() {
  return (loading ??= load().catch((/** @type {Error} */ error) => {
    loading = undefined;
    throw new Error(`Type-In Arcade did not load: ${error.message}.`);
  }));
}

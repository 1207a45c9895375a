// Checks a recording, in a browser or in Node. It needs no DOM.

import { ASSET_URLS } from "./assets.js";
import init, { assetFor, verify as replay } from "./core/type-in-arcade.js";
import { moduleUrl } from "./files.js";

/** @type {Map<string, Promise<any>>} */
const loads = new Map();

/**
 * @param {URL} url
 * @returns {Promise<Uint8Array>}
 */
async function read(url) {
  if (url.protocol === "file:") {
    // Node cannot fetch a file. Bundlers are told to leave this import alone.
    const name = "node:fs/promises";
    return (await import(/* @vite-ignore */ /* webpackIgnore: true */ name)).readFile(url);
  }
  const response = await fetch(url, { cache: "no-cache" });
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

/**
 * Reads and prepares a file once. After a failure, the next call tries again.
 * @template T
 * @param {URL} url
 * @param {(bytes: Uint8Array) => T | Promise<T>} prepare
 * @returns {Promise<T>}
 */
function load(url, prepare) {
  const loading =
    loads.get(url.href) ??
    read(url)
      .then(prepare)
      .catch((cause) => {
        loads.delete(url.href);
        throw new Error(`Could not load ${url}: ${cause.message}.`, { cause });
      });
  loads.set(url.href, loading);
  return loading;
}

/**
 * Replays a recording unseen and gives its result.
 * @param {string} recording
 */
export async function verify(recording) {
  if (typeof recording !== "string") throw new TypeError("A recording must be a string.");
  await load(moduleUrl(), (bytes) => init({ module_or_path: bytes }));
  const file = assetFor(recording);
  return replay(recording, file ? await load(ASSET_URLS[file](), (bytes) => bytes) : undefined);
}

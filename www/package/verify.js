// Checks a recording, in a browser or in Node. It needs no DOM.

import init, { verify as replay } from "./core/type-in-arcade.js";
import { moduleUrl } from "./files.js";

/** @type {Promise<unknown> | undefined} */
let loading;

async function readModule() {
  const url = moduleUrl();
  if (url.protocol === "file:") {
    // Node cannot fetch a file. Bundlers are told to leave this import alone.
    const name = "node:fs/promises";
    return (await import(/* @vite-ignore */ /* webpackIgnore: true */ name)).readFile(url);
  }
  const response = await fetch(url, { cache: "no-cache" });
  if (!response.ok) throw new Error(`Could not load ${url}: the server answered ${response.status}.`);
  return response.arrayBuffer();
}

/**
 * Replays a recording unseen and gives its result.
 * @param {string} recording
 */
export async function verify(recording) {
  if (typeof recording !== "string") throw new TypeError("A recording must be a string.");
  loading ??= readModule()
    .then((bytes) => init({ module_or_path: bytes }))
    .catch((error) => {
      loading = undefined; // The next call tries again.
      throw error;
    });
  await loading;
  return replay(recording);
}

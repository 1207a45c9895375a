// Checks recordings, and makes and judges rounds, in a browser or in Node. It needs no DOM.

import { ASSET_URLS } from "./assets.js";
import init, * as core from "./core/verify.js";
import { locate } from "./files.js";

/** How long `standings` works before it lets other things happen. */
const SLICE_MS = 30;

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

const moduleUrl = () => locate("core/verify_bg.wasm", () => new URL("./core/verify_bg.wasm", import.meta.url));
const loadModule = () => load(moduleUrl(), (bytes) => init({ module_or_path: bytes }));

/** @param {string | null | undefined} file */
const loadAsset = (file) => (file ? load(ASSET_URLS[file](), (bytes) => bytes) : undefined);

/**
 * @param {unknown} value
 * @param {string} what
 */
function requireText(value, what) {
  if (typeof value !== "string") throw new TypeError(`${what} must be a string.`);
}

/** @type {typeof import("../../pkg/verify.js").verify} */
export async function verify(text) {
  requireText(text, "A recording");
  await loadModule();
  return core.verify(text, await loadAsset(core.assetFor(text)));
}

/** @type {typeof import("../../pkg/verify.js").makeRound} */
export async function makeRound(wish) {
  const { name, game, mode, options, seed, ends } = wish ?? {};
  requireText(name, "A round’s name");
  requireText(game, "A round’s game");
  await loadModule();
  const listed = typeof options === "string" ? options : Object.entries(options ?? {}).flat().map(String);
  return core.makeRound(name, game, String(mode ?? ""), String(seed ?? ""), String(ends ?? ""), listed);
}

/** @type {typeof import("../../pkg/verify.js").standings} */
export async function standings(round, text, { struck = [], onProgress, onAccepted } = {}) {
  requireText(round, "A round");
  requireText(text, "A thread");
  await loadModule();
  const referee = new core.Referee(round, text, struck.join("\n"), await loadAsset(core.describeRound(round).asset));
  try {
    for (let began = performance.now(); referee.step(); ) {
      if (performance.now() - began < SLICE_MS) continue;
      onProgress?.(referee.done(), referee.total());
      await new Promise((resolve) => setTimeout(resolve));
      began = performance.now();
    }
    onProgress?.(referee.done(), referee.total());
  } catch (error) {
    referee.free();
    throw error;
  }
  const { rows, refused, accepted } = referee.finish();
  onAccepted?.(accepted);
  return { rows, refused };
}

/** For the organiser's page. Not part of the API. */
export const internals = {
  async core() {
    await loadModule();
    return {
      roundChoices: core.roundChoices,
      describeRound: core.describeRound,
      forumText: core.forumText,
      clubRecords: core.clubRecords,
      keepClubRecords: core.keepClubRecords,
    };
  },
};

// Checks recordings, and makes and judges contests, in a browser or in Node. It needs no DOM.

import { PLAIN_ASSETS, VERIFY_MODULE } from "./assets.js";
import init, * as core from "./core/verify.js";
import { download } from "./download.js";
import { locate } from "./files.js";
import { once } from "./once.js";
import { unpackModule } from "./unpack.js";

/** How long `standings` works before it lets other things happen. */
const SLICE_MS = 30;

/**
 * @template T
 * @param {import("./assets.js").PackageFile} file
 * @param {(response: Response) => Promise<T>} open
 * @param {RequestInit} [options]
 */
async function read(file, open, options) {
  const url = locate(file);
  try {
    if (url.protocol !== "file:") return await download(url, open, options);
    // Node cannot fetch a file. Bundlers are told to leave this import alone.
    const name = "node:fs/promises";
    const { readFile } = await import(/* @vite-ignore */ /* webpackIgnore: true */ name);
    return await open(new Response(await readFile(url)));
  } catch (cause) {
    throw new Error(`Could not load ${file.path}: ${/** @type {Error} */ (cause).message.replace(/\.$/, "")}.`, { cause });
  }
}

const loadModule = once(async () => init({ module_or_path: await read(VERIFY_MODULE, unpackModule) }));

/** It needs the module. */
const readAsset = once((/** @type {string} */ name) => {
  /** @param {Response} response */
  async function open(response) {
    const bytes = new Uint8Array(await response.arrayBuffer());
    core.checkAsset(name, bytes);
    return bytes;
  }
  // An asset keeps its name from one build to the next, so the server is asked whether it has changed.
  return read(PLAIN_ASSETS[name], open, { cache: "no-cache" });
});

/** @param {string | null | undefined} name */
const loadAsset = async (name) => (name ? readAsset(name) : undefined);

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
  requireText(name, "A contest’s name");
  requireText(game, "A contest’s game");
  await loadModule();
  const listed = typeof options === "string" ? options : Object.entries(options ?? {}).flat().map(String);
  return core.makeRound(name, game, String(mode ?? ""), String(seed ?? ""), String(ends ?? ""), listed);
}

/** @param {string} round */
async function refereeFor(round, thread = "", struck = "") {
  await loadModule();
  return new core.Referee(round, thread, struck, await loadAsset(core.describeRound(round).asset));
}

/**
 * Replays whatever the referee has read and not yet judged.
 * @param {core.Referee} referee
 * @param {(done: number, total: number) => void} [onProgress]
 */
async function judge(referee, onProgress) {
  const before = referee.done();
  const report = () => onProgress?.(referee.done() - before, referee.total() - before);
  for (let began = performance.now(); referee.step(); ) {
    if (performance.now() - began < SLICE_MS) continue;
    report();
    await new Promise((resolve) => setTimeout(resolve));
    began = performance.now();
  }
  report();
}

/** @type {typeof import("../../pkg/verify.js").standings} */
export async function standings(round, text, { struck = [], onProgress, onAccepted } = {}) {
  requireText(round, "A contest");
  requireText(text, "A thread");
  const referee = await refereeFor(round, text, struck.join("\n"));
  try {
    await judge(referee, onProgress);
    const { accepted, refused } = referee.findings();
    onAccepted?.(accepted);
    return { rows: referee.ranking().rows, refused };
  } finally {
    referee.free();
  }
}

/** For the organiser's page. Not part of the API. */
export const internals = {
  refereeFor,
  judge,
  async core() {
    await loadModule();
    return {
      roundChoices: core.roundChoices,
      describeRound: core.describeRound,
      forumChoices: core.forumChoices,
      forum: core.forum,
      setForum: core.setForum,
      roundFor: core.roundFor,
      openingPost: core.openingPost,
      hallOpeningPost: core.hallOpeningPost,
      hallTable: core.hallTable,
      rounds: core.rounds,
      addRound: core.addRound,
      deleteRound: core.deleteRound,
      entries: core.entries,
      addEntries: core.addEntries,
      strikes: core.strikes,
      strikeOut: core.strikeOut,
      putBack: core.putBack,
      season: core.season,
      setSeason: core.setSeason,
      seasonRounds: core.seasonRounds,
      seasonTable: core.seasonTable,
      flush: core.flush,
      unstoredEntries: core.unstoredEntries,
      lastBackup: core.lastBackup,
      exportBackup: core.exportBackup,
    };
  },
};

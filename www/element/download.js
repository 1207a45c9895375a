// Fetches the package's files, and names the likely cause when that fails.
import { ASSET_URLS } from "./assets.js";
import { locate } from "./files.js";

/** A slow line is left to finish. One that is silent for this long is given up. */
const PATIENCE_MS = 15_000;

/** By path. @type {Record<string, Promise<ArrayBuffer> | undefined>} */
const assets = {};

/** @param {URL} url */
function unreachable(url) {
  if (url.protocol === "file:") return new Error("it cannot run from a file: address, so put it on a web server");
  const cause = url.origin === location.origin ? "the connection" : "that its server sends a CORS header (Access-Control-Allow-Origin)";
  return new Error(`${url} could not be fetched; check ${cause}, and the page's Content-Security-Policy`);
}

/**
 * Gives a whole file, or a rejection that names the likely cause.
 * @param {URL} url
 * @param {RequestInit} [options]
 * @param {(response: Response) => void} [onStart] Is lent a copy of a good response as soon as it begins.
 * @returns {Promise<ArrayBuffer>}
 */
export async function download(url, options, onStart) {
  const request = new AbortController();
  /** @template T @param {Promise<T>} step */
  async function patiently(step) {
    const timeout = AbortSignal.timeout(PATIENCE_MS);
    timeout.onabort = () => request.abort();
    try {
      return await step;
    } catch {
      throw request.signal.aborted ? new Error(`the download of ${url} has stalled`) : unreachable(url);
    } finally {
      timeout.onabort = null;
    }
  }

  const response = await patiently(fetch(url, { ...options, signal: request.signal }));
  if (!response.ok) throw new Error(`the server answered ${response.status} for ${url}`);
  onStart?.(response.clone());
  const progress = response.clone().body?.getReader();
  while (progress && !(await patiently(progress.read())).done);
  return response.arrayBuffer();
}

/**
 * How to ask for a file that the page has preloaded, if it has. WebKit uses the preloaded copy only
 * if neither the link nor the request is in CORS mode.
 * @param {URL} url
 * @returns {RequestInit | undefined}
 */
export function asPreloaded(url) {
  const links = /** @type {NodeListOf<HTMLLinkElement>} */ (document.querySelectorAll("link[rel=preload]:not([crossorigin])"));
  return [...links].some(({ href }) => href === url.href) ? { mode: "no-cors", credentials: "include" } : undefined;
}

/** One download, however many elements ask. A failure can be tried again. @param {string} path */
export function fetchAsset(path) {
  const url = locate(path, ASSET_URLS[path]);
  // Asking the server whether it has changed keeps last build's dictionary from this build's game.
  return (assets[path] ??= download(url, asPreloaded(url) ?? { cache: "no-cache" }).catch((error) => {
    assets[path] = undefined;
    throw error;
  }));
}

// Fetches the module and its assets, and names the likely cause when that fails.
import { ASSET_URLS } from "./assets.js";
import init from "./core/type-in-arcade.js";

const MODULE_URL = new URL("./core/type-in-arcade_bg.wasm", import.meta.url);

/** @type {Promise<void> | undefined} */
let loading;

/**
 * @param {URL} url
 * @returns {Promise<Response>} A good response, or a rejection that names the likely cause.
 */
async function download(url) {
  const response = await fetch(url).catch(() => {
    if (url.protocol === "file:") throw new Error("it cannot run from a file: address, so put it on a web server");
    const cause = url.origin === location.origin ? "the connection" : "that its server sends a CORS header (Access-Control-Allow-Origin)";
    throw new Error(`${url} could not be fetched; check ${cause}, and the page's Content-Security-Policy`);
  });
  if (!response.ok) throw new Error(`the server answered ${response.status} for ${url}`);
  return response;
}

async function compile() {
  if (typeof WebAssembly !== "object") throw new Error("this browser has WebAssembly switched off");
  const response = await download(MODULE_URL);
  const spare = response.clone();
  // Streaming needs the right MIME type, which many servers do not send.
  return WebAssembly.compileStreaming(response).catch(async () => {
    const bytes = new Uint8Array(await spare.arrayBuffer());
    if (bytes[0] !== 0) throw new Error(`the server sent a web page or text in place of ${MODULE_URL}`);
    return WebAssembly.compile(bytes).catch((/** @type {Error} */ error) => {
      throw new Error(
        /eval|CSP|Security/.test(error.message)
          ? "the page's Content-Security-Policy needs 'wasm-unsafe-eval' in script-src"
          : `${MODULE_URL} is damaged (upload it in binary mode), or too new for this browser`,
      );
    });
  });
}

/** One download, however many elements there are. A failure can be tried again. */
export function loadModule() {
  loading ??= compile()
    .then((module) => init({ module_or_path: module }))
    .then(
      () => {},
      (/** @type {Error} */ error) => {
        loading = undefined;
        throw new Error(`Type-In Arcade did not load: ${error.message}.`);
      },
    );
  return loading;
}

/** @param {string} file */
export const fetchAsset = async (file) => (await download(ASSET_URLS[file])).arrayBuffer();

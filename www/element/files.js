// Where the package's files are. Nothing here may throw on import, wherever a bundler has put it.

// A bundle that is not a module has no import.meta, and can learn its address only as it starts.
const script = /** @type {HTMLScriptElement | null | undefined} */ (globalThis.document?.currentScript);

export const scriptAddress = () => import.meta.url || script?.src || document.baseURI;

/**
 * @param {string} path From the package's folder.
 * @param {() => URL} inModule The same, written out in full for bundlers to find and rewrite.
 */
export const locate = (path, inModule) => (import.meta.url ? inModule() : new URL(path, scriptAddress()));

export const moduleUrl = () => locate("core/type-in-arcade_bg.wasm", () => new URL("./core/type-in-arcade_bg.wasm", import.meta.url));

// Defines <type-in-arcade>, loads the module and reports a failed load. The rest is in Rust.
import init, * as core from "./core/type-in-arcade.js";

const TAG = "type-in-arcade";
const MODULE_URL = new URL("./core/type-in-arcade_bg.wasm", import.meta.url);
// Written out in full, so that bundlers find the file.
/** @type {Record<string, URL>} */
const ASSET_URLS = { "dictionary.txt": new URL("./dictionary.txt", import.meta.url) };
const ADDRESS_ATTRIBUTES = ["game", "mode", "options", "seed", "replay"];

// The element has its size before the module arrives, so the page never jumps. The canvas in
// .size is there because, like a picture, it has a natural width that a table cell may shrink.
const LIGHT = "--back:#efe9da;--text:#1b1a17;--key:#ddd4bd;--rule:#c4b99c";
const DARK = "--back:#1c1c22;--text:#eeeae0;--key:#34343e;--rule:#4a4a58";
const STYLES = `
:host{display:block;position:relative;width:fit-content;max-width:100%;overflow:hidden}
:host([hidden]){display:none}
.size{all:initial;display:block;min-width:min(clamp(300px,45vw,480px),90vw);height:0;padding-top:min(80% + 48px,max(100vh,280px));overflow:hidden}
.size canvas{display:block;width:640px;max-width:100%;height:0}
@media (max-width:519px) and (orientation:portrait){.size{padding-top:min(150% + 94px,max(96vh,420px))}}
.frame{all:initial;direction:ltr;visibility:inherit;position:absolute;inset:0;overflow:hidden;container-type:size;
font:15px/1.3 system-ui,sans-serif;background:var(--back);color:var(--text);-webkit-text-size-adjust:none;${LIGHT}}
@media (prefers-color-scheme:dark){:host(:not([theme=light i])) .frame{${DARK}}}
:host([theme=dark i]) .frame{${DARK}}
.notice{display:grid;place-content:center;justify-items:center;gap:12px;height:100%;padding:0 20px;text-align:center;overflow-wrap:anywhere}
.notice button{min-height:44px;padding:0 16px;border:2px solid;font:inherit}`;

/** @type {CSSStyleSheet | undefined} */
let sheet;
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
function loadModule() {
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

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

/** The elements on the page, oldest first. The first of them answers links. @type {Set<TypeInArcade>} */
const connected = new Set();

// Node has no HTMLElement, and a server-side render may import this.
export class TypeInArcade extends (globalThis.HTMLElement ?? Object) {
  static observedAttributes = [...ADDRESS_ATTRIBUTES, "muted"];

  #shadow = this.attachShadow({ mode: "open" });
  #frame = make("div", "frame");
  /** @type {core.Arcade | undefined} */
  #arcade;
  /** Ends all that the cabinet listens to. @type {AbortController | undefined} */
  #running;
  /** Ends all that the element listens to. @type {AbortController | undefined} */
  #attached;
  #attributesChanged = false;
  #wanted = false;
  #wantsFocus = false;
  /** The game that was showing at a crash. */
  #crashedGame = "";

  constructor() {
    super();
    this.#shadow.append(make("div", "size", make("canvas", "")), this.#frame);
    this.#showNotice("Type-In Arcade");
  }

  connectedCallback() {
    // Moving the element disconnects and connects it in one go, and its game carries on.
    if (this.#attached) return;
    const { signal } = (this.#attached = new AbortController());
    connected.add(this);
    const loadQuietly = () => this.load().catch(() => {});
    const observer = new IntersectionObserver(
      (entries) => {
        if (!entries.some((entry) => entry.isIntersecting)) return;
        observer.disconnect();
        loadQuietly();
      },
      { rootMargin: "400px" },
    );
    observer.observe(this);
    signal.addEventListener("abort", () => observer.disconnect());
    const followLink = () => {
      if (!this.#isAddressed()) return;
      if (this.#arcade) this.#call((arcade) => arcade.visit());
      else loadQuietly();
    };
    addEventListener("hashchange", followLink, { signal });
    followLink();
  }

  disconnectedCallback() {
    queueMicrotask(() => {
      if (this.isConnected) return;
      connected.delete(this);
      this.#attached?.abort();
      this.#attached = undefined;
      const arcade = this.#arcade;
      this.#call(() => arcade?.close());
      this.#stop("Type-In Arcade");
      arcade?.free();
    });
  }

  /**
   * @param {string} name
   * @param {string | null} before
   * @param {string | null} value
   */
  attributeChangedCallback(name, before, value) {
    if (!this.#arcade || before === value) return;
    if (name === "muted") return this.#call((arcade) => arcade.setMuted(value !== null));
    // Several are often set together, and only make sense together.
    this.#attributesChanged = true;
    queueMicrotask(() => this.#call(() => {}));
  }

  /** Loads now. */
  async load() {
    this.#wanted = true;
    try {
      await loadModule();
    } catch (error) {
      const { message } = /** @type {Error} */ (error);
      if (!this.#frame.textContent?.startsWith(message)) this.#report("load", message);
      this.#showNotice(message, "Try again");
      throw error;
    }
    // In the page's order, so that the first of several is the one that gets the pads.
    for (const element of connected) {
      if (element.#wanted && element.isConnected && !element.#arcade) element.#boot();
    }
    this.#wanted = false;
  }

  /**
   * Begins a new game.
   * @param {{game?: string, mode?: string, seed?: number | string, options?: string | Record<string, unknown>, focus?: boolean}} [wish]
   */
  async start(wish) {
    const { game, mode, seed, options, focus } = wish ?? {};
    await this.load();
    const text = (/** @type {unknown} */ value) => String(value ?? "");
    const list = options && typeof options === "object" ? Object.entries(options).flat().map(text) : text(options);
    const outcome = this.#call((arcade) => arcade.start(text(game), text(mode), text(seed), list));
    if (typeof outcome !== "boolean") throw new Error(outcome ?? "The element is not running in a page.");
    if (focus !== false) this.focus();
    if (!outcome) await this.#gameBegun();
  }

  pause() {
    this.#call((arcade) => arcade.setPaused(true));
  }

  resume() {
    this.#call((arcade) => arcade.setPaused(false));
  }

  snapshot() {
    return this.#call((arcade) => arcade.snapshot()) ?? null;
  }

  recording() {
    return this.#call((arcade) => arcade.recording()) ?? null;
  }

  scores() {
    return this.#call((arcade) => arcade.scores()) ?? [];
  }

  /** @override @param {FocusOptions} [options] */
  focus(options) {
    this.#wantsFocus = !this.#arcade;
    if (!options?.preventScroll) this.scrollIntoView({ block: "nearest", behavior: "instant" });
    this.#call((arcade) => arcade.focus());
  }

  /** Settles when a game that is waiting for its dictionary begins, or no longer can. */
  #gameBegun() {
    const waiting = new AbortController();
    const options = { signal: waiting.signal };
    return new Promise((resolve, reject) => {
      this.addEventListener("arcade-start", resolve, options);
      this.addEventListener(
        "arcade-error",
        (event) => {
          const { code, message } = /** @type {CustomEvent} */ (event).detail;
          if (code !== "storage") reject(new Error(message));
        },
        options,
      );
      const cancel = () => reject(new Error("The game was cancelled before it began."));
      this.addEventListener("arcade-internal-cancel", cancel, options);
      this.#running?.signal.addEventListener("abort", cancel, options);
    }).finally(() => waiting.abort());
  }

  /** Whether the page's address, and not the attributes, says what to show. */
  #isAddressed() {
    if (this.dataset.page === "site") return location.hash.includes("=");
    return this.dataset.page === "frame" || (location.hash.startsWith(`#${TAG}&`) && [...connected][0] === this);
  }

  #boot() {
    const { signal } = (this.#running = new AbortController());
    try {
      this.#arcade = new core.Arcade({
        element: this,
        shadow: this.#shadow,
        frame: this.#frame,
        signal,
        guard: (/** @type {Function} */ callback) => (/** @type {number} */ handler, /** @type {unknown} */ argument) => {
          if (!signal.aborted) this.#call(() => callback(handler, argument));
        },
        fetchAsset: async (/** @type {string} */ file) => (await download(ASSET_URLS[file])).arrayBuffer(),
      });
    } catch {
      return this.#crash();
    }
    this.#call((arcade) => {
      arcade.setMuted(this.hasAttribute("muted"));
      if (this.#isAddressed()) arcade.visit();
      else arcade.open();
      arcade.recover(this.#crashedGame);
      this.#crashedGame = "";
    });
    if (this.#wantsFocus) this.focus({ preventScroll: true });
  }

  /**
   * Every call into the module, so that a panic stops at the element.
   * @template T
   * @param {(arcade: core.Arcade) => T} work
   */
  #call(work) {
    const arcade = this.#arcade;
    try {
      if (arcade && this.#attributesChanged) {
        this.#attributesChanged = false;
        arcade.open();
      }
      return arcade && work(arcade);
    } catch (error) {
      console.error(error);
      this.#crash();
      return undefined;
    }
  }

  #crash() {
    const message = "Sorry, the game has stopped because of a fault of ours. It was saved a moment ago.";
    this.#crashedGame = this.#frame.dataset.game ?? "";
    this.#stop(message, "Restart from the save");
    this.#report("crash", message);
  }

  /** @param {string} message @param {string} [retry] */
  #stop(message, retry) {
    this.#arcade = undefined;
    this.#running?.abort();
    this.#showNotice(message, retry);
  }

  /** @param {string} message @param {string} [retry] The label of a button that loads again. */
  #showNotice(message, retry) {
    if (!sheet) (sheet = new CSSStyleSheet()).replaceSync(STYLES);
    this.#shadow.adoptedStyleSheets = [sheet];
    const notice = make("div", "notice", message);
    if (retry) {
      notice.role = "alert";
      const button = make("button", "", retry);
      button.onclick = () => this.load().then(() => this.focus(), () => {});
      notice.append(button, make("slot", ""));
    }
    const frame = make("div", "frame", notice);
    this.#frame.replaceWith(frame);
    this.#frame = frame;
  }

  /** @param {string} code @param {string} message */
  #report(code, message) {
    this.dispatchEvent(new CustomEvent("arcade-error", { bubbles: true, composed: true, detail: { code, message } }));
  }
}

/** For the arcade's own site. It is no part of the API, and may change in any release. */
export const internals = { core: () => loadModule().then(() => ({ overview: core.overview, PadMenu: core.PadMenu })) };

if (globalThis.customElements && !customElements.get(TAG)) customElements.define(TAG, TypeInArcade);

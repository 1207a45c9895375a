// Defines <type-in-arcade> and keeps a cabinet running in it. The rest is in Rust.
import * as core from "./core/type-in-arcade.js";
import { fetchAsset, loadModule } from "./download.js";
import { frameStyles, makeFrame, makeSpacer } from "./frame.js";
import { wakeLock } from "./wake-lock.js";

const TAG = "type-in-arcade";
const ADDRESS_ATTRIBUTES = ["game", "mode", "options", "seed", "revision", "replay", "kiosk"];
const KIOSK_RESTART_MS = 5000;

/** @typedef {(argument: unknown) => void} Callback */

/** The elements on the page, oldest first. The first of them answers links. @type {Set<TypeInArcade>} */
const connected = new Set();

// Node has no HTMLElement, and a server-side render may import this.
export class TypeInArcade extends (globalThis.HTMLElement ?? Object) {
  static observedAttributes = [...ADDRESS_ATTRIBUTES, "muted"];

  #shadow = this.attachShadow({ mode: "open" });
  #frame = document.createElement("div");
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
    this.#shadow.append(makeSpacer(), this.#frame);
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
   * @param {{game?: string, mode?: string, seed?: number | string, revision?: number, options?: string | Record<string, unknown>, focus?: boolean}} [wish]
   */
  async start(wish) {
    const { game, mode, seed, revision, options, focus } = wish ?? {};
    await this.load();
    const text = (/** @type {unknown} */ value) => String(value ?? "");
    const list = options && typeof options === "object" ? Object.entries(options).flat().map(text) : text(options);
    const outcome = this.#call((arcade) => arcade.start(text(game), text(mode), text(seed), text(revision), list));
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
    if (this.dataset.page === "site") return internals.isAddress(location.hash);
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
        guard: (/** @type {Callback} */ callback) => this.#guard(callback, signal),
        disconnectAtEnd: (/** @type {{disconnect(): void}} */ observer) => signal.addEventListener("abort", () => observer.disconnect()),
        closeAtEnd: (/** @type {AudioContext} */ context) => signal.addEventListener("abort", () => context.close()),
        fetchAsset,
        keepAwake: wakeLock(signal),
      });
    } catch {
      return this.#crash();
    }
    this.#call((arcade) => {
      if (this.#isAddressed()) arcade.visit();
      else arcade.open();
      if (this.hasAttribute("muted")) arcade.setMuted(true);
      if (this.#crashedGame) arcade.recover(this.#crashedGame);
      this.#crashedGame = "";
    });
    if (this.#wantsFocus) this.focus({ preventScroll: true });
  }

  /**
   * One of the module's callbacks, made safe for the browser to call at any time.
   * @param {Callback} callback
   * @param {AbortSignal} signal
   */
  #guard(callback, signal) {
    let cancelled = false;
    return {
      run: (/** @type {unknown} */ argument) => {
        if (!cancelled && !signal.aborted) this.#call(() => callback(argument));
      },
      cancel: () => (cancelled = true),
    };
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
    // Nobody is there to press the button.
    if (this.#frame.dataset.kiosk) setTimeout(() => this.load().then(() => this.focus(), () => {}), KIOSK_RESTART_MS);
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
    this.#shadow.adoptedStyleSheets = [frameStyles()];
    const frame = makeFrame(message, retry, () => this.load().then(() => this.focus(), () => {}));
    this.#frame.replaceWith(frame);
    this.#frame = frame;
  }

  /** @param {string} code @param {string} message */
  #report(code, message) {
    this.dispatchEvent(new CustomEvent("arcade-error", { bubbles: true, composed: true, detail: { code, message } }));
  }
}

/** For the arcade's own site. It is no part of the API, and may change in any release. */
export const internals = {
  async core() {
    await loadModule();
    return { overview: core.overview, tables: core.tables, importBackup: core.importBackup, PadMenu: core.PadMenu };
  },
  /** Whether a fragment asks for anything of ours. Newsletters add others, such as `utm_source`. @param {string} hash */
  isAddress: (hash) => /(^#|&|;|%26)(game|mode|seed|replay|challenge|round|kiosk|inside|show)(=|%3D)/i.test(hash) || /[#&]kiosk\b/.test(hash),
};

if (globalThis.customElements && !customElements.get(TAG)) customElements.define(TAG, TypeInArcade);

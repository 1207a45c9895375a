// Watches what a page asks of the browser: frames, timers, sound and wasm memory.

import { createHash } from "node:crypto";

/** Runs in the page, after the frame clock and before the page's own scripts. */
function watchBrowser() {
  const probe = (window.probe = { framesAsked: 0, waiting: new Set(), jitter: () => 0, voices: 0, audio: [], events: [] });

  const track = (ask, cancel, onAsk, adjust) => {
    const real = { ask: window[ask], cancel: window[cancel] };
    window[ask] = (callback, ...rest) => {
      onAsk();
      const handle = real.ask((value) => (probe.waiting.delete(handle), callback(adjust(value))), ...rest);
      probe.waiting.add(handle);
      return handle;
    };
    window[cancel] = (handle) => (probe.waiting.delete(handle), real.cancel(handle));
  };
  track("requestAnimationFrame", "cancelAnimationFrame", () => probe.framesAsked++, (time) => time + probe.jitter());
  track("setTimeout", "clearTimeout", () => {}, (value) => value);

  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      probe.audio.push(this);
    }

    // Each voice has one envelope.
    createGain() {
      probe.voices++;
      return super.createGain();
    }
  };

  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...values) => {
    const made = await instantiate(...values);
    probe.memory = (made.instance ?? made).exports.memory;
    return made;
  };

  for (const type of ["arcade-start", "arcade-end", "arcade-error"]) {
    addEventListener(type, ({ detail }) => probe.events.push({ type, detail }));
  }
}

export function installProbes(target) {
  return target.addInitScript(watchBrowser);
}

/** The details of each event of this type that has reached the window. */
export function heard(page, type) {
  return page.evaluate((type) => window.probe.events.filter((it) => it.type === type).map((it) => it.detail), type);
}

/** How much a counter of the probe rises during `work`. */
export async function rise(page, counter, work) {
  const read = () => page.evaluate((counter) => window.probe[counter], counter);
  const before = await read();
  await work();
  return (await read()) - before;
}

export function audioStates(page) {
  return page.evaluate(() => window.probe.audio.map((context) => context.state));
}

/** Playwright's tabs never hide, so this says what the browser would. */
export function setHidden(page, hidden) {
  return page.evaluate((hidden) => {
    Object.defineProperties(document, {
      hidden: { value: hidden, configurable: true },
      visibilityState: { value: hidden ? "hidden" : "visible", configurable: true },
    });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}

/** Starts listing what reaches the host page uncancelled, and gives a function that reads the list. */
export async function leftToThePage(page, types) {
  const events = await page.evaluateHandle((types) => {
    const events = [];
    for (const type of types) addEventListener(type, (event) => events.push(event), true);
    return events;
  }, types);
  return () => events.evaluate((events) => events.splice(0).filter((it) => !it.defaultPrevented).map((it) => it.key ?? it.type));
}

/** A digest of everything on an element's canvas, to compare. */
export async function canvasOf(arcade) {
  const picture = await arcade.picture.locator("canvas").evaluate((canvas) => canvas.toDataURL());
  return createHash("sha256").update(picture).digest("hex");
}

export function stored(page) {
  return page.evaluate(() => ({ ...localStorage }));
}

// One <type-in-arcade> as a player meets it, and a `test` whose pages have the frame clock and pads.

import { test as base, expect } from "@playwright/test";
import { advance, installClock } from "./clock.js";
import { installPads } from "./pads.js";

export { expect };

/** A name that begins with these words, since a button's name may go on to give its value. */
export function startingWith(name) {
  return typeof name === "string" ? new RegExp(`^${name.replace(/[.*+?^${}()|[\]\\]/g, "\\$&")}( |$)`) : name;
}

/** The buttons that some screens keep one level down, by the button that leads to them. */
const FOLDED = {
  "More": ["Rewind", "Share the replay", "High scores", "Options", "Controls", "Your data", "All games"],
  "Other modes": ["Mode", "Size", "Winning score", "Round"],
};

export class Arcade {
  /** `page` is a Page or a Frame. */
  constructor(page, element = page.locator("type-in-arcade").first()) {
    this.page = page;
    this.element = element;
    this.menu = element.getByRole("dialog");
    this.heading = element.locator(".heading");
    this.message = element.locator(".message p");
    this.picture = element.getByRole("application");
  }

  /** Goes to an address, and waits for the element to load by itself. */
  async open(address) {
    await this.page.goto(address);
    return this.loaded();
  }

  async reload() {
    await this.page.reload();
    return this.loaded();
  }

  async loaded() {
    await this.picture.waitFor();
    // The browser reports the element's size and visibility in frames of its own.
    await this.element.evaluate(
      (element) =>
        new Promise((resolve) => {
          const observer = new IntersectionObserver(() => resolve(observer.disconnect()));
          observer.observe(element);
        }),
    );
    await this.advance(2);
    return this;
  }

  /** Calls one of the element's methods. */
  call(method, ...values) {
    return this.element.evaluate((element, [method, values]) => element[method](...values), [method, values]);
  }

  snapshot() {
    return this.call("snapshot");
  }

  advance(frames = 1, hz = 60) {
    return advance(this.page, frames, hz);
  }

  /**
   * Shows frames until `condition(snapshot, argument)` holds, and gives that snapshot. The
   * condition runs in the page, so it can use nothing but its arguments.
   */
  async until(condition, argument, { within = 3600, hz = 60 } = {}) {
    const holds = await this.page.evaluateHandle(`(() => ${condition})()`);
    const [held, snapshot] = await this.element.evaluate(
      async (element, [holds, argument, within, hz]) => {
        for (let frame = 0; frame < within && !holds(element.snapshot(), argument); frame++) {
          await window.frameClock.step(hz);
        }
        return [Boolean(holds(element.snapshot(), argument)), element.snapshot()];
      },
      [holds, argument, within, hz],
    );
    if (!held) throw new Error(`After ${within} frames, ${condition} is false of ${JSON.stringify(snapshot)}`);
    return snapshot;
  }

  /** The button of that name in the menu, or else on the toolbar. */
  button(name) {
    return this.element.getByRole("button", { name: startingWith(name) }).first();
  }

  /** If the button of that name is one level down, has `choose` go there. */
  async unfold(name, choose) {
    const opener = Object.keys(FOLDED).find((opener) => FOLDED[opener].includes(name));
    if (opener && !(await this.button(name).count()) && (await this.button(opener).count())) await choose(opener);
  }

  /** Clicks buttons by name, one after another. */
  async press(...names) {
    for (const name of names) {
      await this.ready();
      await this.unfold(name, (opener) => this.press(opener));
      await this.button(name).click();
      await this.advance(2);
    }
  }

  /** Waits out the moment after a game's end in which its menu ignores presses. */
  ready() {
    return this.element.evaluate(async (element) => {
      const guarded = () => element.shadowRoot.querySelector("[data-guarded=true]");
      for (let frame = 0; frame < 600 && guarded(); frame++) await window.frameClock.step();
    });
  }

  /** Presses keys, one after another, each for `frames`. */
  async keys(keys, frames = 2) {
    const { keyboard } = this.page.page?.() ?? this.page;
    for (const key of [keys].flat()) {
      await keyboard.down(key);
      await this.advance(frames);
      await keyboard.up(key);
      await this.advance(1);
    }
  }
}

/** Gives a browser context the clock and the pads, and adds its uncaught errors to `errors`. */
async function equip(context, errors) {
  await installClock(context);
  await installPads(context);
  context.on("weberror", (error) => errors.push(error.error().message));
  context.on("console", (line) => /RuntimeError|panicked/.test(line.text()) && errors.push(line.text()));
}

export const test = base.extend({
  context: async ({ context }, use) => {
    const errors = [];
    await equip(context, errors);
    await use(context);
    expect(errors).toEqual([]);
  },

  arcade: ({ page }, use) => use(new Arcade(page)),

  /** Opens an address in a new browser profile, and gives the Arcade there. */
  newProfile: async ({ browser }, use) => {
    const contexts = [];
    const errors = [];
    await use(async (address, options) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      await equip(context, errors);
      return new Arcade(await context.newPage()).open(address);
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(errors).toEqual([]);
  },
});

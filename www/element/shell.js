// The custom element itself. A tag can be defined only once, so all its work is left to a controller,
// which a newer build's can replace. Builds must therefore agree on the calls that are made here.

/** @typedef {InstanceType<typeof import("./type-in-arcade.js").internals.Controller>} Controller */

/**
 * @param {new (element: HTMLElement & {load(): Promise<void>}) => Controller} Current
 * @param {string[]} attributes
 */
export function elementClass(Current, attributes) {
  /** @type {TypeInArcade[]} */
  let connected = [];

  // Node has no HTMLElement, and a server-side render may import this.
  class TypeInArcade extends (globalThis.HTMLElement ?? Object) {
    static observedAttributes = attributes;

    /** @type {Controller} */
    #controller = new Current(this);

    connectedCallback() {
      connected.push(this);
      this.#controller.connect();
    }

    disconnectedCallback() {
      connected = connected.filter((other) => other !== this);
      this.#controller.disconnect();
    }

    /** @param {string} name @param {string | null} before @param {string | null} value */
    attributeChangedCallback(name, before, value) {
      if (before !== value) this.#controller.attributeChanged(name, value);
    }

    /** @returns {Promise<void>} */
    async load() {
      const successor = await this.#controller.load();
      if (!successor) return;
      Current = successor.internals.Controller;
      for (const element of [...connected, this]) element.#renew();
      await this.load();
    }

    /** @param {Parameters<Controller["start"]>[0]} [wish] */
    async start(wish) {
      await this.load();
      await this.#controller.start(wish);
    }

    pause() {
      this.#controller.pause();
    }

    resume() {
      this.#controller.resume();
    }

    snapshot() {
      return this.#controller.snapshot();
    }

    recording() {
      return this.#controller.recording();
    }

    scores() {
      return this.#controller.scores();
    }

    /** @param {string} name */
    entry(name) {
      return this.#controller.entry(name);
    }

    /** @override @param {FocusOptions} [options] */
    focus(options) {
      this.#controller.focus(options);
    }

    #renew() {
      const old = this.#controller;
      if (old.constructor === Current) return;
      const wantedFocus = old.retire();
      this.#controller = new Current(this);
      if (this.isConnected) this.#controller.connect();
      if (wantedFocus) this.focus({ preventScroll: true });
    }
  }
  return TypeInArcade;
}

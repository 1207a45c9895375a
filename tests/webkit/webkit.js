// WebKitGTK's MiniBrowser, driven by plain WebDriver. Playwright can drive only its own patched WebKit.

import { spawn } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { expect } from "@playwright/test";
import { freePort } from "../e2e/support/ports.js";
import { keyAction, request } from "../e2e/support/webdriver.js";

function findBrowser() {
  const folders = ["/usr/libexec", ...readdirSync("/usr/lib").map((name) => `/usr/lib/${name}`)];
  const candidates = folders.flatMap((folder) => ["webkit2gtk-4.1", "webkitgtk-6.0"].map((api) => `${folder}/${api}/MiniBrowser`));
  const found = process.env.MINIBROWSER ?? candidates.find(existsSync);
  if (!found) throw new Error("WebKit's MiniBrowser was not found. Run scripts/setup, or set MINIBROWSER.");
  return found;
}

export class WebKit {
  #driver;
  #session;

  async launch() {
    const port = await freePort();
    const url = `http://127.0.0.1:${port}`;
    const options = { binary: findBrowser(), args: ["--automation"] };
    // Compositing without a GPU gives only a few frames a second.
    const env = { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
    this.#driver = spawn("WebKitWebDriver", [`--port=${port}`, "--host=127.0.0.1"], { env, stdio: "ignore" });
    await expect(() => request("GET", `${url}/status`)).toPass({ timeout: 30_000 });
    const { sessionId } = await request("POST", `${url}/session`, { capabilities: { alwaysMatch: { "webkitgtk:browserOptions": options } } });
    this.#session = `${url}/session/${sessionId}`;
  }

  async close() {
    try {
      if (this.#session) await request("DELETE", this.#session);
    } finally {
      this.#driver?.kill();
    }
  }

  goto(url) {
    return request("POST", `${this.#session}/url`, { url });
  }

  /** Runs a function in the page, and waits for any promise that it gives. */
  evaluate(work, ...args) {
    return request("POST", `${this.#session}/execute/sync`, { script: `return (${work})(...arguments)`, args });
  }

  /** Until the next `goto`. */
  enterFrame(index) {
    return request("POST", `${this.#session}/frame`, { id: index });
  }

  click(x, y) {
    const actions = [{ type: "pointerMove", x: Math.round(x), y: Math.round(y) }, { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }];
    return request("POST", `${this.#session}/actions`, { actions: [{ type: "pointer", id: "mouse", actions }] });
  }

  key(type, key) {
    return request("POST", `${this.#session}/actions`, keyAction(type, key));
  }
}

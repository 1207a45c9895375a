// The installed Firefox, through geckodriver.

import { expect } from "@playwright/test";
import { spawn } from "node:child_process";
import { freePort } from "../e2e/support/ports.js";
import { keyAction, request } from "../e2e/support/webdriver.js";

/** Starts Firefox with these preferences, for the length of a test of `node:test`. */
export async function launchFirefox(test, prefs = {}) {
  const [port, socket] = [await freePort(), await freePort()];
  const driver = spawn("geckodriver", [`--port=${port}`, `--websocket-port=${socket}`], { stdio: "ignore" });
  let path = "";
  const send = (command, body, method = "POST") => request(method, `http://127.0.0.1:${port}${path}${command}`, body);
  test.after(async () => {
    try {
      if (path) await send("", undefined, "DELETE");
    } finally {
      driver.kill();
    }
  });
  await expect(() => send("/status", undefined, "GET")).toPass({ timeout: 30_000 });
  const { sessionId } = await send("/session", { capabilities: { alwaysMatch: { "moz:firefoxOptions": { args: ["-headless"], prefs } } } });
  path = `/session/${sessionId}`;

  const evaluate = (work, ...args) => send("/execute/sync", { script: `return (${work})(...arguments)`, args });
  /** The WebDriver path of what `find(shadowRoot, text)` gives, once it gives anything. */
  async function inArcade(find, text) {
    const look = () => evaluate(`(text) => (${find})(document.querySelector("type-in-arcade").shadowRoot, text) ?? null`, text);
    await expect.poll(look, { timeout: 30_000 }).not.toBeNull();
    return `/element/${Object.values(await look())[0]}`;
  }
  const button = (root, name) => [...root.querySelectorAll(".frame:not([data-guarded]) .cabinet button")].find((it) => (it.ariaLabel ?? it.textContent).startsWith(name));

  return {
    evaluate,
    goto: (url) => send("/url", { url }),
    call: (method, ...args) => evaluate((method, args) => document.querySelector("type-in-arcade")?.[method]?.(...args) ?? null, method, args),
    key: (type, key) => send("/actions", keyAction(type, key)),
    async press(...names) {
      for (const name of names) await send(`${await inArcade(button, name)}/click`, {});
    },
    async pickFile(file) {
      await send(`${await inArcade((root) => root.querySelector("[type=file]"))}/value`, { text: file });
    },
  };
}

// The last build in Safari's engine, with real keys and the real clock.

import { expect as baseExpect } from "@playwright/test";
import { readFileSync } from "node:fs";
import { after, afterEach, before, beforeEach, test } from "node:test";
import { games } from "../../scripts/lib/catalogue.js";
import { steer } from "../e2e/support/moves.js";
import { serve } from "../e2e/support/server.js";
import { WebKit } from "./webkit.js";

const expect = baseExpect.configure({ timeout: 20_000 });

const fixture = (name) => readFileSync(`tests/fixtures/recordings/${name}`, "ascii").trim();

const browser = new WebKit();
let site;
before(async () => (site = await serve("dist")));
after(() => site.close());
// A browser each, as WebKitGTK's own process has been seen to abort in its fifth game.
beforeEach(() => browser.launch());
afterEach(() => browser.close());

const call = (method) => browser.evaluate((method) => document.querySelector("type-in-arcade")?.[method]?.() ?? null, method);
const snapshot = () => call("snapshot");
const verify = (text) => browser.evaluate(async (text) => (await import(new URL("pkg/verify.js", location.href))).verify(text), text);
const picture = () => browser.evaluate(() => document.querySelector("type-in-arcade").shadowRoot.querySelector(".picture canvas").toDataURL());
const focusedText = () => browser.evaluate(() => document.querySelector("type-in-arcade")?.shadowRoot?.activeElement?.textContent.trim() ?? "");

async function press(key) {
  await browser.key("keyDown", key);
  await browser.key("keyUp", key);
}

test("every pinned recording gives its result, and a damaged one is refused", async () => {
  await browser.goto(`${site.url}embed.html`);
  for (const [name, result] of Object.entries(JSON.parse(fixture("expected.json")))) {
    expect(await verify(fixture(`${name}.txt`)), name).toMatchObject(result);
  }
  await expect(verify(fixture("columns-classic.txt").slice(0, -1))).rejects.toThrow("cut short");
});

for (const { id, name } of games) {
  test(`${name} starts from its title and card, plays, and leaves a recording that verifies`, async () => {
    await browser.goto("about:blank");
    await browser.goto(`${site.url}embed.html#game=${id}&seed=7`);
    for (const button of [/^Play/, /^Start/]) {
      await expect.poll(focusedText).toMatch(button);
      await press("Enter");
    }
    await expect.poll(snapshot).toMatchObject({ game: id, phase: "playing" });
    const first = await picture();
    await steer((type, key) => browser.key(type, key), snapshot);
    await expect.poll(picture).not.toBe(first);

    await call("pause");
    const { tick, score } = await snapshot();
    expect(await verify(await call("recording"))).toMatchObject({ game: id, seed: 7, ticks: tick, score });
  });
}

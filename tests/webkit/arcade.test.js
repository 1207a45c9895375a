// The last build in Safari's engine, with real keys and the real clock.

import { expect as baseExpect } from "@playwright/test";
import { readFileSync } from "node:fs";
import { after, afterEach, before, beforeEach, test } from "node:test";
import { games } from "../../scripts/lib/catalogue.js";
import { serve } from "../e2e/support/server.js";
import { WebKit } from "./webkit.js";

const expect = baseExpect.configure({ timeout: 20_000 });
const KEYS = { enter: "\uE007", left: "\uE012", right: "\uE014" };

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

/** Holds a key until the part of the game's detail that `read` picks has changed. */
async function steer(key, read) {
  const now = async () => read((await snapshot()).detail);
  await expect.poll(now).not.toBeUndefined();
  const start = await now();
  await browser.key("keyDown", key);
  await expect.poll(now).not.toEqual(start);
  await browser.key("keyUp", key);
}

/** A move in each game, of a kind that the game would not make by itself. */
const MOVES = {
  columns: () => steer(KEYS.left, ({ falling }) => falling?.x),
  maze: () => steer(KEYS.right, ({ walker }) => walker),
  batball: () => steer(KEYS.left, ({ bat }) => bat),
  geoglyph: () => steer(KEYS.right, ({ cursor, settled }) => (settled ? cursor : undefined)),
  scramble: () => steer(KEYS.enter, ({ players }) => players[0].marked),
};

test("every pinned recording gives its result, and a damaged one is refused", async () => {
  await browser.goto(`${site.url}embed.html`);
  for (const [name, result] of Object.entries(JSON.parse(fixture("expected.json")))) {
    expect(await verify(fixture(`${name}.txt`)), name).toMatchObject(result);
  }
  await expect(verify(fixture("columns-classic.txt").slice(0, -1))).rejects.toThrow("cut short");
});

for (const { id, name } of games) {
  test(`${name} starts from its title, plays, and leaves a recording that verifies`, async () => {
    await browser.goto("about:blank");
    await browser.goto(`${site.url}embed.html#game=${id}&seed=7`);
    await expect.poll(focusedText).toMatch(/^Play/);
    await press(KEYS.enter);
    await expect.poll(snapshot).toMatchObject({ game: id, phase: "playing" });
    const first = await picture();
    // A game with no move listed is still started, drawn and verified.
    await (MOVES[id]?.() ?? press(KEYS.left));
    await expect.poll(picture).not.toBe(first);

    await call("pause");
    const { tick, score } = await snapshot();
    expect(await verify(await call("recording"))).toMatchObject({ game: id, seed: 7, ticks: tick, score });
  });
}

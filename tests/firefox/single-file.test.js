// The single file in Firefox, alone in a folder, with real keys and the real clock.

import { expect as baseExpect } from "@playwright/test";
import { copyFileSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { games } from "../../scripts/lib/catalogue.js";
import { nearTheEnd } from "../e2e/support/endings.js";
import { steer } from "../e2e/support/moves.js";
import { launchFirefox } from "./firefox.js";

const expect = baseExpect.configure({ timeout: 30_000 });

function copyToStick(test) {
  const folder = mkdtempSync(join(tmpdir(), "memory stick-"));
  test.after(() => rmSync(folder, { recursive: true, force: true }));
  copyFileSync("dist/type-in-arcade.html", join(folder, "arcade.html"));
  return { folder, address: pathToFileURL(join(folder, "arcade.html")).href };
}

test("every game plays from disk with no other request, and a score is kept", async (t) => {
  const [{ address }, firefox] = [copyToStick(t), await launchFirefox(t)];
  await firefox.goto(address);
  await firefox.evaluate(() => {
    window.refused = [];
    document.addEventListener("securitypolicyviolation", ({ blockedURI }) => window.refused.push(blockedURI));
  });
  const drawn = () => firefox.evaluate(() => [...document.querySelectorAll(".entry .television img")].filter((it) => it.naturalWidth).length);
  await expect.poll(drawn).toBe(games.length);

  for (const { id } of games) {
    await firefox.evaluate((id) => void (location.hash = `game=${id}`), id);
    await expect.poll(() => firefox.call("snapshot")).toMatchObject({ game: id, phase: "title" });
    // Playing the computer cannot begin without the dictionary.
    await firefox.call("start", { seed: 7, ...(id === "scramble" && { mode: "computer" }) });
    await steer(firefox.key, () => firefox.call("snapshot"));
    expect(await firefox.call("snapshot")).toMatchObject({ game: id, phase: "playing" });
  }
  expect(await firefox.evaluate(() => [...window.refused, ...performance.getEntriesByType("resource")])).toEqual([]);

  await firefox.goto(address + nearTheEnd("columns"));
  await expect.poll(() => firefox.call("scores")).toHaveLength(1);
  await firefox.goto("about:blank");
  await firefox.goto(`${address}#game=columns`);
  await expect.poll(() => firefox.call("scores")).toHaveLength(1);
});

test("resisting fingerprinting, the template is saved whole, no spoilt picture is read, and the refusal names the cause", async (t) => {
  const { folder, address } = copyToStick(t);
  const firefox = await launchFirefox(t, { "privacy.resistFingerprinting": true, "browser.download.folderList": 2, "browser.download.dir": folder });
  const message = () => firefox.evaluate(() => document.querySelector("type-in-arcade").shadowRoot.querySelector(".message p").textContent);
  await firefox.goto(`${address}#game=geoglyph`);
  await firefox.press("More", "Options", "Your own glyphs", "Download a template");
  const saved = () => readdirSync(folder).filter((file) => file.endsWith(".png")).map((file) => readFileSync(resolve(folder, file)));
  await expect.poll(saved).toEqual([readFileSync("src/games/geoglyph/front/src/template.png")]);

  await firefox.goto("about:blank");
  await firefox.goto(`${address}#game=geoglyph`);
  await firefox.press("More", "Options", "Your own glyphs", "Open a file");
  await firefox.pickFile(resolve("dist/site/icon.png"));
  await expect.poll(message).toContain("resisting fingerprinting");
});

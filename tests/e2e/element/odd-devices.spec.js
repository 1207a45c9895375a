// Pads, wheels, keyboards and screens that are not the usual ones.

import { PNG } from "pngjs";
import { detailOf, expect, fallingOf, phaseOf, tag, test } from "../support/host.js";
import { GAMEPAD, Pad, pushTogether } from "../support/pads.js";

test("a pad listed twice counts once, and a friend's stick still joins", async ({ playing, page }) => {
  const arcade = await playing("columns");
  const twins = [await Pad.plug(page, 0, GAMEPAD), await Pad.plug(page, 1, { ...GAMEPAD, id: "Xbox 360 Controller" })];
  const push = (control) => pushTogether(twins.map((pad) => [pad, control]), 6);
  await push("fire");
  await push("right");
  expect((await fallingOf(arcade)).x).toBe(3);
  await (await Pad.plug(page, 2)).push("fire");
  await expect(arcade.message).toHaveText("Player 2 has a stick.");
  await push("start");
  expect(await phaseOf(arcade)).toBe("paused");
});

test("the press that reveals a pad joins it, and any face button fires", async ({ playing, page }) => {
  const arcade = await playing("scramble");
  const pad = new Pad(page, 0, GAMEPAD);
  await pad.hold(1);
  await page.evaluate(() => dispatchEvent(new Event("gamepadconnected")));
  await pad.push(1, 6);
  await expect(arcade.message).toHaveText("Player 1 has a stick.");
  for (const button of [1, 2, 3, 0]) {
    await pad.push(button);
    await pad.push(button % 2 ? "right" : "down");
  }
  expect((await detailOf(arcade)).players[0].marked).toHaveLength(4);
});

test("a trackpad's flick rotates once, and so does each 4 px notch", async ({ playing, page }) => {
  const arcade = await playing("columns");
  const { x, y, width, height } = await arcade.picture.boundingBox();
  const session = await page.context().newCDPSession(page);
  let timestamp = Date.now() / 1000;
  /** How often the colours changed. */
  async function rotations(movements, gapMs) {
    let count = 0;
    timestamp += 1;
    for (const deltaY of movements) {
      const before = (await fallingOf(arcade)).colours;
      timestamp += gapMs / 1000;
      await session.send("Input.dispatchMouseEvent", { type: "mouseWheel", x: x + width / 2, y: y + height / 2, deltaX: 0, deltaY, timestamp });
      await arcade.advance(1);
      count += Number((await fallingOf(arcade)).colours !== before);
    }
    return count;
  }
  expect(await rotations([4, 4, 4], 90)).toBe(3);
  expect(await rotations([2, 9, 30, 64, 70, 62, 55, 46, 38, 30, 22, 15, 9, 5, 2, 1], 16)).toBe(1);
});

test("a Russian layout types Scramble's letters by their places", async ({ playing, page }) => {
  const arcade = await playing("scramble");
  const letter = (await detailOf(arcade)).grid[0][0];
  const key = "фисвуапршолдьтщзйкыегмцчня"[letter.charCodeAt(0) - 65];
  const session = await page.context().newCDPSession(page);
  for (const type of ["keyDown", "keyUp"]) await session.send("Input.dispatchKeyEvent", { type, key, code: `Key${letter}` });
  await arcade.advance(2);
  expect((await detailOf(arcade)).players[0].marked).toBe(letter);
});

test("in forced colours a stepper's arrow is still a triangle", async ({ embed, page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  const arcade = await embed(tag(`game="scramble"`));
  await arcade.press("Other modes");
  const { data, width, height } = PNG.sync.read(await arcade.menu.locator(".stepper span:not(.back)").first().screenshot());
  const isInk = (x, y) => data[4 * (y * width + x)] < 128;
  const rows = Array.from({ length: 12 }, (_, row) => Math.round(height / 2) - 6 + row);
  const inkAt = (x) => rows.filter((y) => isInk(x, y)).length;
  const [base, tip] = [inkAt(width - 15), inkAt(width - 10)];
  expect(base).toBeGreaterThan(7);
  expect(tip).toBeLessThan(base / 2);
});

// Wheels and screens that are not the usual ones.

import { pictureIn } from "../../../scripts/lib/pictures.js";
import { expect, fallingOf, tag, test } from "../support/host.js";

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

test("a stepper is a spinbutton, whose value changes while it keeps its name and the focus", async ({ embed, page }) => {
  const arcade = await embed(tag(`game="columns"`));
  await arcade.follow("Options");
  const volume = arcade.menu.getByRole("spinbutton", { name: "Volume", exact: true });
  await volume.click();
  await expect(volume).toHaveAttribute("aria-valuetext", "7");
  await arcade.keys(["ArrowLeft", "ArrowLeft"]);
  await expect(volume).toHaveAttribute("aria-valuetext", "5");
  await expect(volume).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(volume).toHaveAttribute("aria-valuetext", "6");
});

test("in forced colours a stepper's arrow is still a triangle", async ({ embed, page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  const arcade = await embed(tag(`game="scramble"`));
  await arcade.follow("Other modes");
  const { colour, width, height } = pictureIn(await arcade.menu.locator(".stepper span:not(.back)").first().screenshot());
  const isInk = (x, y) => colour(x, y) >> 16 < 128;
  const rows = Array.from({ length: 12 }, (_, row) => Math.round(height / 2) - 6 + row);
  const inkAt = (x) => rows.filter((y) => isInk(x, y)).length;
  const [base, tip] = [inkAt(width - 15), inkAt(width - 10)];
  expect(base).toBeGreaterThan(7);
  expect(tip).toBeLessThan(base / 2);
});

// A club's stand at a show.

import { expect, openHostPage, test } from "../support/journey.js";
import { Pad } from "../support/pads.js";

/** Seconds in which nobody does anything. */
const leave = (arcade, seconds) => arcade.advance(seconds / 5, 1 / 5);

test("it fills the site's window, the browser gets no stray key or menu, and the owner's keys unlock it", async ({ arcade, page }) => {
  await arcade.open("#kiosk=batball,columns");
  await expect(arcade.heading).toHaveText("BatBall");
  await expect(page.getByRole("link")).toHaveCount(0);
  expect(await arcade.element.boundingBox()).toEqual({ x: 0, y: 0, ...page.viewportSize() });
  await leave(arcade, 35);
  await expect(arcade.heading).toHaveText("Columns");
  await (await Pad.plug(page)).push("fire");
  await expect(arcade.heading).toHaveText("Choose a game");

  await page.evaluate(() => {
    window.uncancelled = [];
    const note = (event) => setTimeout(() => event.defaultPrevented || window.uncancelled.push(event.key ?? event.type));
    for (const kind of ["keydown", "contextmenu"]) addEventListener(kind, note, true);
  });
  for (const key of ["F5", "Tab", "Alt+ArrowLeft", "Control+p", "Escape", "Backspace"]) await page.keyboard.press(key);
  await page.mouse.click(300, 200, { button: "right" });
  await arcade.advance(2);
  expect(await page.evaluate(() => new Promise((resolve) => setTimeout(() => resolve(window.uncancelled))))).toEqual([]);

  await page.keyboard.press("Control+Alt+Shift+O");
  await arcade.press("More", "Your data");
  await expect(arcade.heading).toHaveText("Your data");
  await page.keyboard.press("Control+Alt+Shift+O");
  await expect(arcade.button("Press fire")).toBeVisible();
});

test("left on Inside the program it locks again, by itself or by the owner's keys, and takes the next key", async ({ arcade, page }) => {
  await arcade.open("embed.html#kiosk=batball");
  const step = page.getByRole("button", { name: "Step", exact: true });
  async function leaveAfterUsing() {
    await leave(arcade, 120);
    await step.click();
    await leave(arcade, 120);
    await expect(step).toBeVisible();
    await leave(arcade, 70);
  }
  for (const lock of [leaveAfterUsing, () => page.keyboard.press("Control+Alt+Shift+O")]) {
    await page.keyboard.press("Control+Alt+Shift+O");
    await arcade.press("Inside the program");
    await step.waitFor();
    await arcade.laidOut();
    await lock();
    await expect(arcade.button("Press fire")).toBeFocused();
    await expect(step).toHaveCount(0);
  }
});

test("the attribute keeps the screen awake, again after it was hidden, until it is removed", async ({ arcade, page }) => {
  await page.addInitScript(() => {
    window.locks = [];
    navigator.wakeLock.request = async () => {
      const lock = { released: false, release: async () => void (lock.released = true) };
      window.locks.push(lock);
      return lock;
    };
  });
  const held = () => page.evaluate(() => window.locks.map(({ released }) => !released));
  await openHostPage(arcade, "<type-in-arcade kiosk></type-in-arcade>");
  await expect(arcade.button("Press fire")).toBeVisible();
  await expect.poll(held).toEqual([true]);
  await page.evaluate(() => {
    window.locks[0].released = true;
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await expect.poll(held).toEqual([false, true]);
  await arcade.element.evaluate((element) => element.removeAttribute("kiosk"));
  await expect.poll(held).toEqual([false, false]);
  await expect(arcade.heading).toHaveText("Choose a game");
});

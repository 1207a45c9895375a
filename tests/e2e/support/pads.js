// Simulated joysticks. As in Chromium, every poll gives new objects, and empty slots are null.

import { advance } from "./clock.js";

/** A one-button stick on a USB adaptor: two axes, and no standard mapping. */
export const STICK = { id: "USB Joystick (Vendor: 0079 Product: 0006)", mapping: "", axes: [0, 0], buttons: 1 };
export const GAMEPAD = { id: "Wireless Controller (STANDARD GAMEPAD)", mapping: "standard", axes: [0, 0, 0, 0], buttons: 17 };

/** Runs in the page, before its own scripts. */
function fakePads() {
  window.padSlots = [null, null, null, null];
  Navigator.prototype.getGamepads = () =>
    window.padSlots.map(
      (pad, index) =>
        pad && {
          id: pad.id,
          index,
          connected: true,
          mapping: pad.mapping,
          timestamp: performance.now(),
          axes: [...pad.axes],
          buttons: Array.from({ length: pad.buttons }, (_, button) => {
            const pressed = pad.down.includes(button);
            return { pressed, touched: pressed, value: Number(pressed) };
          }),
        },
    );
}

/** Replaces the Gamepad API in every page that a Page or a BrowserContext loads from now on. */
export function installPads(target) {
  return target.addInitScript(fakePads);
}

const AXES = { left: [0, -1], right: [0, 1], up: [1, -1], down: [1, 1] };
const BUTTONS = { fire: 0, start: 9 };

export class Pad {
  /** Plugs a device into a slot of a Page or a Frame that has the frame clock. */
  static async plug(page, index = 0, model = STICK) {
    const pad = new Pad(page, index, model);
    await pad.hold();
    await page.evaluate(() => dispatchEvent(new Event("gamepadconnected")));
    await advance(page, 2);
    return pad;
  }

  constructor(page, index, model) {
    Object.assign(this, { page, index, model });
  }

  async unplug() {
    await this.#fill(null);
    await this.page.evaluate(() => dispatchEvent(new Event("gamepaddisconnected")));
    await advance(this.page, 2);
  }

  /** Sets raw `axes` and the numbers of the buttons that are `down`. No time passes. */
  set(state) {
    return this.#fill({ ...this.model, down: [], ...state });
  }

  /** Holds just these: left, right, up, down, fire, start or a button's number. No time passes. */
  hold(...controls) {
    const axes = [...this.model.axes];
    const down = [];
    for (const control of controls) {
      if (control in AXES) axes[AXES[control][0]] = AXES[control][1];
      else down.push(BUTTONS[control] ?? control);
    }
    return this.set({ axes, down });
  }

  /** Holds a control for some frames, then lets go. */
  push(control, frames = 2) {
    return pushTogether([[this, control]], frames);
  }

  #fill(state) {
    return this.page.evaluate(([index, state]) => void (window.padSlots[index] = state), [this.index, state]);
  }
}

/** Pushes each `[pad, control]` in the very same frames, then lets go. */
export async function pushTogether(pushes, frames = 2) {
  const { page } = pushes[0][0];
  await Promise.all(pushes.map(([pad, control]) => pad.hold(control)));
  await advance(page, frames);
  await Promise.all(pushes.map(([pad]) => pad.hold()));
  await advance(page, 2);
}

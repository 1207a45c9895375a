// The controls beside a game. The element knows them, for its mode and for the player's own keys.

import { find, make } from "./dom.js";

/** @typedef {{ control: string | null, effect: string }} Line A plain sentence has no control. */
/** @typedef {{ device: "keyboard" | "mouse" | "touch" | "pad", lines: Line[] }} DeviceControls */

/** @param {DeviceControls["device"]} device */
const partFor = (device) => find(`#game-controls [data-device=${device}]`, HTMLDetailsElement);

// The player can open any other, and it stays open from one game to the next.
partFor(matchMedia("(pointer: coarse)").matches ? "touch" : "keyboard").open = true;

/** @param {Line} line */
const row = ({ control, effect }) => make("li", {}, ...(control ? [make("b", {}, control), " "] : []), make("span", {}, effect));

/** @param {DeviceControls[]} devices None, until the element has loaded. */
export function showControls(devices) {
  find("#game-controls").hidden = !devices.length;
  for (const { device, lines } of devices) partFor(device).querySelector("ul")?.replaceChildren(...lines.map(row));
}

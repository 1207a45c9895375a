import { Finger } from "../support/hands.js";
import { PHONE } from "../support/host.js";
import { expect, test } from "../support/journey.js";

/** Each game's buttons, and where the first is drawn in each way of holding a phone. */
const GAMES = [
  { wish: { game: "columns" }, names: ["Level", "Pause", "Plunge"], upright: [117, 162], sideways: [260, 96], pressed: ({ level }) => level === 1 },
  { wish: { game: "geoglyph" }, names: ["Hint"], upright: [16, 239], sideways: [197, 166] },
  { wish: { game: "scramble" }, names: ["Done", "Read the board"], upright: [84, 246], sideways: [66, 180], pressed: ({ detail }) => detail.stage !== "finding" },
];
const VIEWPORTS = { upright: { width: 390, height: 844 }, sideways: { width: 844, height: 390 } };

/** Runs in the page. */
function canBeTouched(button) {
  const { x, y, width, height } = button.getBoundingClientRect();
  return button.contains(button.getRootNode().elementFromPoint(x + width / 2, y + height / 2));
}

for (const [way, viewport] of Object.entries(VIEWPORTS)) {
  test.describe(() => {
    test.use({ ...PHONE, viewport });

    test(`on a phone held ${way}, a key in the picture has no twin but for a screen reader`, { tag: way === "upright" ? [] : "@long" }, async ({ arcade }) => {
      await arcade.open("embed.html");
      for (const { wish, names, pressed, ...places } of GAMES) {
        await arcade.call("start", { ...wish, seed: 5 });
        await arcade.advance(30);
        for (const name of names) expect(await arcade.button(name).evaluate(canBeTouched), name).toBe(false);
        await new Finger(arcade).tap(places[way]);
        if (pressed) await arcade.until(pressed, null, { within: 10 });
        else await expect(arcade.button("Hint")).toBeDisabled();
      }
    });
  });
}

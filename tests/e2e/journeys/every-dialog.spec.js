import { expectAccessible, expectLegibleInTheDark } from "../support/axe.js";
import { Finger } from "../support/hands.js";
import { PHONE } from "../support/host.js";
import { expect, test } from "../support/journey.js";
import { loadDictionary, pushesFor, wordsOn } from "../support/players/scramble.js";
import { SHORT_GAMES } from "../support/short-games.js";
import { tour } from "../support/tour.js";

const LEAST_TARGET = 44;
const SMALLEST_PHONE = { upright: { width: 320, height: 568 }, sideways: { width: 568, height: 320 } };
/** Each check sees the dialogs that all games share once, and each in another typeface. */
const TOURED_IN_FULL = { axe: "columns", upright: "maze", sideways: "geoglyph" };

/** Runs in the page: what is wrong with the controls on show. */
function awkwardControls(element, least) {
  const root = element.shadowRoot;
  const [frame, canvas] = [".frame", ".picture canvas"].map((part) => root.querySelector(part).getBoundingClientRect());
  const playing = !root.querySelector("[data-menu]");
  const shared = (a, b, start, end) => Math.min(a[end], b[end]) - Math.max(a[start], b[start]);
  const faults = [];
  for (const control of root.querySelectorAll("button, input, textarea, [role=spinbutton]")) {
    if (!control.checkVisibility({ visibilityProperty: true }) || control.matches(".actions .minor")) continue;
    const box = control.getBoundingClientRect();
    const name = control.ariaLabel ?? control.textContent.trim();
    if (Math.min(box.width, box.height) < least - 0.01) faults.push(`${name} is ${box.width} × ${box.height}`);
    if (control.scrollWidth > control.clientWidth + 2) faults.push(`${name} overflows`);
    const [across, down] = [shared(box, frame, "left", "right"), shared(box, frame, "top", "bottom")];
    if (across < box.width - 1 || (down < box.height - 1 && !control.closest(".scroller"))) faults.push(`${name} is cut off`);
    const covers = shared(box, canvas, "left", "right") > 0 && shared(box, canvas, "top", "bottom") > 0;
    if (playing && covers) faults.push(`${name} is over the play area`);
  }
  return faults;
}

async function expectHandy(arcade, screen) {
  await arcade.laidOut();
  expect.soft(await arcade.evaluate(awkwardControls, LEAST_TARGET), screen).toEqual([]);
}

for (const game of SHORT_GAMES) {
  test(`axe-core finds nothing wrong with any dialog of ${game.name}, light or dark`, { tag: "@long" }, async ({ mouse, page }) => {
    const inspect = async (name) => {
      for (const check of [expectAccessible, expectLegibleInTheDark]) await check(page, { within: "type-in-arcade", name });
    };
    await tour(mouse, game, inspect, { address: "embed.html", full: game.id === TOURED_IN_FULL.axe });
  });
}

for (const [way, viewport] of Object.entries(SMALLEST_PHONE)) {
  test.describe(`on a 320 px phone held ${way}, every control is big enough and clear of play`, { tag: "@long" }, () => {
    test.use({ ...PHONE, viewport });

    for (const game of SHORT_GAMES) {
      const full = game.id === TOURED_IN_FULL[way];
      test(game.name, ({ arcade }) => tour(new Finger(arcade), game, (screen) => expectHandy(arcade, screen), { full }));
    }

    test("the maze's editor, and a turn of Scramble for two with its review", async ({ arcade }) => {
      await arcade.open("#game=maze&mode=custom");
      const finger = new Finger(arcade);
      for (const button of ["Play", "Start", "Share", "Back", "Menu"]) {
        await finger.choose(button);
        await expectHandy(arcade, button);
      }

      await loadDictionary(arcade);
      await arcade.open("#game=scramble&mode=versus&seed=5");
      await finger.choose("Play");
      await finger.choose("Start");
      await expectHandy(arcade, "finding");
      const { grid, players } = (await arcade.snapshot()).detail;
      const keys = { up: "w", left: "a", down: "s", right: "d", fire: "Space" };
      await arcade.keys(pushesFor(players[0].cursor, wordsOn(grid).slice(-1)).map((push) => keys[push]));
      for (const button of ["Player 1 done", "Player 2 done", "Accept"]) {
        await finger.choose(button);
        await arcade.advance(70);
        await expectHandy(arcade, button);
      }
    });
  });
}

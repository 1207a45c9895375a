// Real keys, clicks, touches and sticks reach every game and its menus.

import { expectAccessible } from "../support/axe.js";
import { Finger, Keyboard, Mouse, Stick } from "../support/hands.js";
import { PHONE } from "../support/host.js";
import { expect, fixChance, test } from "../support/journey.js";
import { loadDictionary } from "../support/players/scramble.js";
import { finish, SEED, SHORT_GAMES, SHORT_SEQUELS, start } from "../support/short-games.js";

/** Each device makes the whole journey through a game or two, and only plays the rest. */
const DEVICES = [
  { device: "keyboard only", Hands: Keyboard, journeys: ["maze"] },
  { device: "mouse only", Hands: Mouse, journeys: ["columns"] },
  { device: "touch only", Hands: Finger, journeys: ["batball", "scramble"], options: PHONE },
  { device: "a one-button stick only", Hands: Stick, journeys: ["geoglyph"] },
];

async function playAndPause(hands, game) {
  const { arcade } = hands;
  await game.choose(hands);
  await start(hands);
  await game.play(hands);
  await hands.pause();
  await expect(arcade.heading).toHaveText("Paused");
  await hands.choose("Resume");
  expect(await arcade.snapshot()).toMatchObject({ game: game.id, mode: game.mode ?? expect.any(String), phase: "playing" });
}

for (const { device, Hands, journeys, options = {} } of DEVICES) {
  test.describe(device, () => {
    test.use(options);
    test.beforeEach(({ page }) => fixChance(page, SEED));

    for (const game of SHORT_GAMES.filter(({ id }) => journeys.includes(id))) {
      test(`from the front page through ${game.name} to its high scores, and on to another game`, async ({ arcade, page }) => {
        const hands = new Hands(arcade);
        await page.goto("");
        await hands.openGame(game.name);
        await playAndPause(hands, game);

        await finish(hands, game);
        await expectAccessible(page, { within: "type-in-arcade" });
        await hands.sign("CAZ");
        const { score } = await arcade.snapshot();
        expect(score).toBeGreaterThan(0);
        expect(await arcade.call("scores")).toMatchObject([{ game: game.id, name: "CAZ", score }]);
        await expect(page.locator("#scores li")).toHaveText([game.id === "maze" ? /^CAZ \d+:\d\d\.\d\d$/ : new RegExp(`^CAZ ${score}\\b`)]);

        await hands.choose("All games");
        const next = SHORT_GAMES.at(SHORT_GAMES.indexOf(game) - 1);
        await hands.openGame(next.name);
        expect(await arcade.snapshot()).toMatchObject({ game: next.id, phase: "title" });
      });
    }

    test("plays the other games, and the sequels", { tag: "@long" }, async ({ arcade, page }) => {
      const hands = new Hands(arcade);
      await loadDictionary(await arcade.open("#game=scramble"));
      await hands.plugIn?.();
      for (const game of [...SHORT_GAMES.filter(({ id }) => !journeys.includes(id)), ...SHORT_SEQUELS]) {
        await test.step(`${game.id} ${game.mode ?? ""}`, async () => {
          await arcade.open(`#game=${game.id}&mode=${game.mode ?? (game.id === "scramble" ? "solo" : "")}`);
          // With chance fixed, every run has the same id, and would be taken for a second try at the last.
          await page.evaluate(() => Object.keys(localStorage).filter((key) => /:(save|seen):/.test(key)).forEach((key) => localStorage.removeItem(key)));
          await playAndPause(hands, game);
        });
      }
    });
  });
}

import { Finger, Keyboard, Mouse, PHONE, Stick } from "../support/hands.js";
import { ending, expect, fixChance, test } from "../support/journey.js";
import { SEED, SHORT_GAMES } from "../support/short-games.js";

const DEVICES = [
  ["keyboard only", Keyboard],
  ["mouse only", Mouse],
  ["touch only", Finger, PHONE],
  ["a one-button stick only", Stick],
];

for (const [device, Hands, options = {}] of DEVICES) {
  test.describe(device, () => {
    test.use(options);

    for (const [index, game] of SHORT_GAMES.entries()) {
      const next = SHORT_GAMES[(index + 1) % SHORT_GAMES.length];

      test(`from the front page through a game of ${game.name} to ${next.name}`, async ({ arcade, page }) => {
        const hands = new Hands(arcade);
        await fixChance(page, SEED);
        await page.goto("");
        await hands.openGame(game.name);
        await game.choose(hands);
        await game.play(hands);

        await hands.pause();
        await expect(arcade.heading).toHaveText("Paused");
        const paused = await arcade.snapshot();
        await arcade.advance(120);
        expect(await arcade.snapshot()).toEqual({ ...paused, phase: "paused" });
        await hands.choose("Resume");
        await arcade.advance(100);

        await game.finish(hands);
        await ending(arcade);
        await hands.sign("CAZ");
        const { score } = await arcade.snapshot();
        expect(score).toBeGreaterThan(0);
        expect(await arcade.call("scores")).toMatchObject([{ game: game.id, name: "CAZ", score }]);

        await hands.choose("All games");
        await expect(hands.frontPageLink(game.name)).toBeVisible();
        await hands.openGame(next.name);
        await next.choose(hands);
        expect(await arcade.snapshot()).toMatchObject({ game: next.id, phase: "playing" });
      });
    }
  });
}

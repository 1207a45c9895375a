import { Finger, Keyboard, Mouse, PHONE, Stick } from "../support/hands.js";
import { announced, ending, expect, test } from "../support/journey.js";
import { Pad } from "../support/pads.js";
import { loseEveryLife, moveFarLeft, serve } from "../support/players/batball.js";

const detail = async (arcade) => (await arcade.snapshot()).detail;

test("Classic by the listing's keys: a miss freezes everything until Space serves", async ({ arcade, keyboard }) => {
  await arcade.open("#game=batball&seed=1");
  await keyboard.choose("Play Classic");
  if ((await detail(arcade)).waiting) await arcade.keys("Space", 6);
  const start = await detail(arcade);
  await arcade.keys("x", 20);
  const right = await detail(arcade);
  expect(right.bat).toBeGreaterThan(start.bat);
  await arcade.keys("z", 20);
  expect((await detail(arcade)).bat).toBeLessThan(right.bat);

  const missed = await arcade.until(({ detail }) => detail.waiting);
  expect(missed.detail.misses).toBe(1);
  await expect(announced(arcade)).toContainText("misses 1");
  await arcade.keys("x", 60);
  expect(await detail(arcade)).toEqual(missed.detail);

  await arcade.keys("Space", 6);
  const { score } = await arcade.until(({ detail }, blocks) => detail.blocks < blocks, missed.detail.blocks);
  await keyboard.pause();
  await keyboard.choose("Finish and record the score");
  await keyboard.choose("Yes,");
  await ending(arcade);
  await keyboard.sign("DOM");
  expect(await arcade.call("scores")).toMatchObject([{ mode: "classic", name: "DOM", score }]);
});

test("Arcade by arrows: the ball waits for a serve, and again after a miss", async ({ arcade, keyboard }) => {
  await arcade.open("#game=batball&seed=1");
  await keyboard.choose("Play Arcade");
  await arcade.advance(120);
  expect(await detail(arcade)).toMatchObject({ waiting: true, misses: 0 });
  await arcade.keys("Space");
  await arcade.keys("ArrowLeft", 60);
  expect(await detail(arcade)).toMatchObject({ waiting: false, bat: 0 });

  const missed = await arcade.until(({ detail }) => detail.waiting);
  expect(missed.detail.misses).toBe(1);
  expect(missed.score).toBeGreaterThan(0);
  await arcade.advance(60);
  await arcade.keys("Enter", 20);
  const served = await detail(arcade);
  expect(served.waiting).toBe(false);
  expect(served.ball).not.toEqual(missed.detail.ball);
});

for (const [device, Hands, options = {}] of [["keyboard", Keyboard], ["mouse", Mouse], ["touch", Finger, PHONE], ["stick", Stick]]) {
  test.describe(device, () => {
    test.use(options);

    test("Capsules from the title to the score table", async ({ arcade }) => {
      const hands = new Hands(arcade);
      await arcade.open("#game=batball&mode=capsules&seed=1");
      if (hands instanceof Stick) {
        hands.pad = await Pad.plug(arcade.page);
        // The page looks for a stick twice a second, and its first fire joins.
        await arcade.advance(35);
        await hands.push("fire");
      }
      await hands.choose("Play Capsules");
      await expect(arcade.menu).toContainText("dodge X");
      await hands.choose("Start");
      await arcade.advance(60);
      await serve(hands);
      await moveFarLeft(hands);
      const flying = await detail(arcade);
      expect(flying).toMatchObject({ bat: 1, waiting: false, balls: [flying.ball] });

      await loseEveryLife(hands);
      await ending(arcade);
      await hands.sign("CAZ");
      const { score } = await arcade.snapshot();
      expect(score).toBeGreaterThan(0);
      expect(await arcade.call("scores")).toMatchObject([{ mode: "capsules", name: "CAZ", score }]);
    });
  });
}

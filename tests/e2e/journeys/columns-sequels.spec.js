import { Finger, Keyboard, Mouse, PHONE, Stick } from "../support/hands.js";
import { ending, expect, test } from "../support/journey.js";
import { Pad, pushTogether } from "../support/pads.js";
import { giveUp, scoreOver } from "../support/players/columns.js";

async function joinedPad(arcade, index) {
  const pad = await Pad.plug(arcade.page, index);
  await pad.push("fire");
  return pad;
}

const DEVICES = {
  keyboard: (arcade) => new Keyboard(arcade),
  mouse: (arcade) => new Mouse(arcade),
  finger: (arcade) => new Finger(arcade),
  stick: async (arcade) => new Stick(arcade, await joinedPad(arcade, 0)),
};

for (const [device, take] of Object.entries(DEVICES)) {
  test(`Arcade by ${device}, from the title to the score table`, async ({ newProfile }) => {
    const arcade = await newProfile("#game=columns&seed=7", device === "finger" ? PHONE : {});
    const hands = await take(arcade);
    await hands.choose("Play Arcade");
    await hands.choose("Start");
    await arcade.advance(10);
    await scoreOver(hands, 60);
    const { score } = await giveUp(arcade);

    await ending(arcade);
    await hands.sign("AB");
    expect(await arcade.call("scores")).toMatchObject([{ name: "AB", mode: "arcade", score }]);
  });
}

test("two sticks play a Duel, and the winner signs the table", async ({ arcade }) => {
  await arcade.open("#game=columns&mode=duel&rival=player&seed=7");
  const [first, second] = [await joinedPad(arcade, 0), await joinedPad(arcade, 1)];
  const winner = new Stick(arcade, second);
  await winner.choose("Play Duel");
  await winner.choose("Start");
  await pushTogether([[first, "left"], [second, "right"]]);
  expect((await arcade.snapshot()).detail).toMatchObject({ falling: { x: 1 }, other: { falling: { x: 3 } } });

  // The first player only ever drops columns where they appear.
  await first.hold("down");
  await arcade.until(({ phase }) => phase === "over", null, { hz: 10 });
  await first.hold();
  await ending(arcade);
  await expect(arcade.heading).toContainText("Player 2 wins, 2 to 0");
  await winner.sign("B");
  expect(await arcade.call("scores")).toMatchObject([{ name: "B", score: 2, refereed: false }]);
});

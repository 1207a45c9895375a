import { Keyboard } from "../support/hands.js";
import { ending, expect, fixChance, sharedLink, test } from "../support/journey.js";
import { giveUp, scoreOver } from "../support/players/columns.js";
import { makeMove, settled } from "../support/players/geoglyph.js";

/** Plays Columns until the score is over `target`, then to its end. Gives the last snapshot. */
async function playPast(hands, target) {
  await scoreOver(hands, target);
  const end = await giveUp(hands.arcade);
  await ending(hands.arcade);
  return end;
}

async function setChallenge(keyboard) {
  const { arcade } = keyboard;
  await arcade.open("#game=columns&seed=7");
  await arcade.keys("Enter");
  const { score } = await playPast(keyboard, 0);
  await keyboard.sign("RICK");
  await keyboard.choose("Challenge a friend");
  return { score, link: await sharedLink(arcade) };
}

test("play, copy the challenge, open it in a new profile, beat it and watch the replay", async ({ arcade, context, keyboard, newProfile, page }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const { score, link } = await setChallenge(keyboard);
  await keyboard.choose("Copy the link");
  await expect(arcade.message).toContainText(/copied/i);
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(link);
  expect(link.length).toBeLessThan(120);

  const friend = await newProfile(link);
  const hands = new Keyboard(friend);
  await expect(friend.menu).toContainText(`A challenge! To beat: ${score}, by RICK`);
  await friend.keys("Enter");
  expect(await friend.snapshot()).toMatchObject({ phase: "playing", seed: 7 });
  await expect(friend.element.getByText(`To beat: ${score}, by RICK`)).toBeVisible();
  const end = await playPast(hands, score);
  await expect(friend.menu).toContainText(`You win, ${end.score} against ${score}!`);
  await hands.sign("SAM");

  await hands.choose("Watch the replay");
  expect(await friend.snapshot()).toMatchObject({ phase: "replay", score: 0 });
  await friend.advance(Math.ceil(end.tick / 12) + 20, 5);
  await expect(friend.heading).toHaveText("End of the replay");
  expect(await friend.snapshot()).toEqual({ ...end, phase: "replay", ghost: null });
});

test("a challenge survives e-mail and forums, and a damaged one is refused with the cause", async ({ keyboard, newProfile }) => {
  const { score, link } = await setChallenge(keyboard);
  const friend = await newProfile(`${link}).`);
  const reopen = async (address) => {
    await friend.page.goto("about:blank");
    await friend.open(address);
  };
  await expect(friend.menu).toContainText(`To beat: ${score}, by RICK`);
  await reopen(`${link.slice(0, -20)}%0D%0A%3E%20${link.slice(-20)}`);
  await expect(friend.menu).toContainText(`To beat: ${score}, by RICK`);

  for (const [damaged, cause] of [
    [link.slice(0, -12), "cut short"],
    [link.replace("RICK", "NICK"), "altered"],
    [link.replace("=c2.", "=c9."), "newer version"],
    [link + "a".repeat(20_000), "over the limit"],
  ]) {
    await reopen(damaged);
    await expect(friend.message).toContainText(cause);
    await expect(friend.menu).not.toContainText("To beat");
  }
});

test("two named players take turns on the same seed, and both go in the table", async ({ arcade, keyboard, page }) => {
  await fixChance(page, 7);
  await arcade.open("#game=geoglyph&mode=timed");
  await keyboard.choose("More");
  await keyboard.choose("Take turns");
  await expect(arcade.heading).toHaveText("Who goes first?");
  await keyboard.sign("ANN");
  await expect(arcade.heading).toHaveText("Who goes second?");
  await keyboard.sign("BOB");

  async function turn(name) {
    await expect(arcade.heading).toContainText(`${name}’s turn`);
    await keyboard.choose("Start");
    const { seed, detail } = await settled(arcade);
    await makeMove(keyboard);
    return { seed, board: detail.board };
  }
  async function runOutOfTime() {
    const { score } = await arcade.until(({ phase }) => phase === "over", null, { hz: 5 });
    await ending(arcade);
    return score;
  }

  const deal = await turn("ANN");
  const first = await runOutOfTime();
  // Were the second player dealt afresh, it would now show.
  await page.evaluate(() => delete crypto.getRandomValues);
  await keyboard.choose("BOB’s turn");
  await expect(arcade.heading).toContainText(`To beat: ${first}, by ANN`);
  expect(await turn("BOB")).toEqual(deal);
  await makeMove(keyboard);
  const second = await runOutOfTime();
  await expect(arcade.menu).toContainText(`BOB wins, ${second} against ${first}!`);
  expect(await arcade.call("scores")).toMatchObject([{ name: "BOB", score: second }, { name: "ANN", score: first }]);
});

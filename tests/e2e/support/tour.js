// A visit to every menu, dialog and toolbar of one game.

import { ending, expect, fixChance } from "./journey.js";
import { SEED } from "./short-games.js";

const DOCUMENTS = { maze: "Your own maze", geoglyph: "Your own glyphs" };

/** Calls `inspect(name)` at each screen. `hands` are a mouse or a finger. */
export async function tour(hands, game, inspect) {
  const { arcade } = hands;
  const visit = async (button, within) => {
    await hands.choose(button);
    await inspect(button);
    await within?.();
    await hands.choose(/^(Back|Cancel|No)$/);
  };

  await fixChance(hands.page, SEED);
  await arcade.open(`#game=${game.id}`);
  await inspect("title");
  await visit("More", async () => {
    for (const page of ["How to play", "Your data", "Info"]) await visit(page);
    if (game.id !== "scramble") {
      await visit("Take turns", async () => {
        await hands.choose("Done");
        await hands.choose("Done");
        await inspect("whose turn");
      });
    }
    await visit("Options", async () => {
      await visit("Clear high scores");
      if (DOCUMENTS[game.id]) await visit(DOCUMENTS[game.id]);
    });
    await visit("Controls", async () => {
      await visit("Change keys", () => visit("Up"));
      if (game.id === "scramble") await visit("Change two-player keys");
      await visit("Set up a stick");
    });
  });

  await game.choose(hands);
  await inspect("first play");
  await hands.choose("Start");
  await game.play(hands);
  await inspect("play");
  await hands.pause();
  await inspect("pause");
  await visit("New game");
  await hands.choose("Leave to the title");
  await inspect("title with a saved game");
  await visit("More", () => visit("Saved games"));
  await hands.choose("Resume saved game");
  await arcade.advance(100);

  await game.finish(hands);
  await ending(arcade);
  await inspect("name");
  await hands.sign("ABBA");
  await inspect("game over");
  await visit("Share the replay");
  await hands.choose("Watch the replay");
  await arcade.advance(60);
  await inspect("replay");
  await hands.choose("Menu");
  await inspect("replay's menu");
  await hands.choose("Close the replay");
  await hands.choose("Challenge a friend");
  const challenge = await arcade.menu.getByRole("textbox").inputValue();
  await hands.choose("Back");
  await hands.choose("Leave to the title");
  await visit("More", () => visit("High scores"));

  await arcade.open(challenge);
  await expect(arcade.menu).toContainText("A challenge!");
  await inspect("challenge");
  await arcade.open(challenge.slice(0, -3));
  await expect(arcade.message).toContainText("cut short");
  await inspect("chooser with a message");
}

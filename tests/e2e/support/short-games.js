// A few moves of each game, for any hands: `choose` it on the title, which shows its card, and `play` a little.
// `lastMove` ends its pinned save, where waiting is not enough.

import { expect } from "./arcade.js";
import { nearTheEnd } from "./endings.js";
import { ending } from "./journey.js";
import * as batball from "./players/batball.js";
import * as columns from "./players/columns.js";
import * as geoglyph from "./players/geoglyph.js";
import { walk } from "./players/maze.js";
import * as scramble from "./players/scramble.js";

/** Give this to `fixChance`. */
export const SEED = 7;

const detail = async (hands) => (await hands.arcade.snapshot()).detail;

/** `wall` is where the bat stops on the left. */
const serveAndMove = (wall) => async (hands) => {
  await hands.arcade.advance(60);
  await batball.serve(hands);
  await batball.moveFarLeft(hands);
  expect(await detail(hands)).toMatchObject({ bat: wall, waiting: false });
};

async function enterShortWord(hands) {
  await scramble.enterWords(hands, scramble.wordsOn((await detail(hands)).grid).slice(-1));
}

export const SHORT_GAMES = [
  { id: "columns", name: "Columns", choose: (hands) => hands.choose("Play"), play: columns.placeOne },
  {
    id: "maze",
    name: "Through the Square Window",
    async choose(hands) {
      await hands.set("Mode", "A new maze");
      await hands.set("Size", "16 × 16");
      await hands.choose("Play");
    },
    async play(hands) {
      await walk(hands, ["right", "right", "right", "left"]);
      expect(await detail(hands)).toMatchObject({ walker: { x: 2, y: 0 }, steps: 4 });
    },
    lastMove: (hands) => walk(hands, ["right"]),
  },
  { id: "batball", name: "BatBall", choose: (hands) => hands.choose("Play Smooth"), play: serveAndMove(0) },
  { id: "geoglyph", name: "geoGlyph", choose: (hands) => hands.choose("Play Timed"), play: geoglyph.makeMove },
  {
    id: "scramble",
    name: "Scramble",
    choose: (hands) => hands.choose("Play"),
    play: enterShortWord,
    lastMove: (hands) => (hands.points ? hands.choose("Finish") : hands.push("fire")),
  },
];

export const SHORT_SEQUELS = [
  { id: "columns", mode: "arcade", choose: (hands) => hands.choose("Play Cascade"), play: columns.placeOne },
  { id: "batball", mode: "capsules", choose: (hands) => hands.choose("Play Capsules"), play: serveAndMove(1) },
  { id: "geoglyph", mode: "blast", choose: (hands) => hands.choose("Play Blast"), play: geoglyph.makeMove },
  { id: "scramble", mode: "sprint", choose: (hands) => hands.choose("Play"), play: enterShortWord },
];

/** Goes from a mode's card into play. */
export async function start(hands) {
  await hands.choose("Start");
  await hands.arcade.advance(10);
}

/** Plays the last moment of the game's pinned save, on one of our pages, until it asks for a name. */
export async function finish(hands, game, address = "") {
  await hands.arcade.open(address + nearTheEnd(game.id));
  await hands.arcade.advance(100);
  await game.lastMove?.(hands);
  await ending(hands.arcade);
}

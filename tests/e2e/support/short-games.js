// A short game of each kind, for any hands: `choose` it on the title, `play` a little, `finish` it.
// `lastMove` ends its pinned save instead, where waiting is not enough.

import { expect } from "./arcade.js";
import * as batball from "./players/batball.js";
import * as columns from "./players/columns.js";
import * as geoglyph from "./players/geoglyph.js";
import { walk, WAYS } from "./players/maze.js";
import * as scramble from "./players/scramble.js";

/** Give this to `fixChance`. */
export const SEED = 7;
/** The way through the 16 × 16 maze of that seed, by each direction's first letter. */
const ROUTE = [..."rrrrrrrrrrrrrrrdddllllllddrdlluuuurrrrrrulllllllddddddrrrrddddddddrrrr"].map((letter) => Object.keys(WAYS).find((way) => way[0] === letter));

const snapshot = (hands) => hands.arcade.snapshot();
const winningWords = async (hands) => scramble.wordsWorth((await snapshot(hands)).detail.grid, 25);
const leaveResult = (hands) => (hands.points ? hands.choose("Finish") : hands.push("fire"));

export const SHORT_GAMES = [
  {
    id: "columns",
    name: "Columns",
    choose: (hands) => hands.choose("Play"),
    play: (hands) => columns.scoreOver(hands, 0),
    finish: (hands) => columns.giveUp(hands.arcade),
  },
  {
    id: "maze",
    name: "Through the Square Window",
    async choose(hands) {
      await hands.set("Mode", "A new maze");
      await hands.set("Size", "16 × 16");
      await hands.choose("Play");
    },
    play: (hands) => walk(hands, ROUTE.slice(0, 5)),
    // A stick pauses by holding fire, which also runs along the corridor.
    finish: async (hands) => walk(hands, ROUTE.slice((await snapshot(hands)).detail.steps)),
    lastMove: (hands) => walk(hands, ["right"]),
  },
  {
    id: "batball",
    name: "BatBall",
    choose: (hands) => hands.choose("Play Arcade"),
    async play(hands) {
      await hands.arcade.advance(60);
      await batball.serve(hands);
      await batball.moveFarLeft(hands);
      expect((await snapshot(hands)).detail).toMatchObject({ bat: 0, waiting: false });
    },
    finish: batball.loseEveryLife,
  },
  {
    id: "geoglyph",
    name: "geoGlyph",
    choose: (hands) => hands.choose("Play Timed"),
    play: geoglyph.makeMove,
    async finish(hands) {
      await geoglyph.makeMove(hands);
      await hands.arcade.until(({ phase }) => phase === "over", null, { hz: 5 });
    },
  },
  {
    id: "scramble",
    name: "Scramble",
    async choose(hands) {
      await scramble.dictionaryRead(hands.page);
      await hands.set("Winning score", "25");
      await hands.choose("Play");
    },
    play: async (hands) => scramble.enterWords(hands, (await winningWords(hands)).slice(0, 1)),
    async finish(hands) {
      await scramble.enterWords(hands, (await winningWords(hands)).slice(1));
      await scramble.pressDone(hands);
      await scramble.reachStage(hands.arcade, "result");
      await leaveResult(hands);
    },
    lastMove: leaveResult,
  },
];

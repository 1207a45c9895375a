// Puts the number and the ids of the games into text that is written to be true of any number.

import { readFileSync } from "node:fs";
import { capitalised, inWords, listed } from "../../www/site/words.js";
import { games } from "./catalogue.js";

/** @param {string} text */
export const counted = (text) =>
  text.replaceAll("Home-computer games", `${capitalised(inWords(games.length))} home-computer games`);

/** @param {string} file */
export const filledIn = (file) =>
  counted(readFileSync(file, "utf8")).replace("GAME_IDS", listed(games.map(({ id }) => id)));

/** Each game's modes, led by the one that it opens with. */
export const MODES = {
  columns: ["classic", "arcade", "duel"],
  maze: ["explore", "window", "generated", "custom", "quest"],
  batball: ["arcade", "classic", "capsules"],
  geoglyph: ["no-pressure", "timed", "blast"],
  scramble: ["solo", "versus", "computer", "sprint"],
};

// scripts/lib/stage-site writes catalogue.js, from each game's site.js.

/** What the site says about a game: the default export of its site.js. */
export interface Entry {
  name: string;
  author: string;
  machine: string;
  /** Where the original appeared. */
  source: string;
  /** Its spot colour, in hex, light enough to carry black type. */
  colour: `#${string}`;
  blurb: string;
  /** What its picture shows. */
  picture: string;
  /** Paragraphs. */
  story: string[];
  /** A device and how it plays. [Brackets] mark a key. */
  controls: [string, string][];
  /** Those who wrote down how the original worked, for the foot of the front page. */
  thanks?: string[];
  /** A sentence to go beside the licence. */
  smallPrint?: string;
}

export interface Game extends Entry {
  /** The name of its folder. */
  id: string;
}

/** In the order of the catalogue in src/games/mod.rs. */
export const games: Game[];

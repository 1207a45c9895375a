/** @type {import("../../../www/site/catalogue.js").GameListing} */
export default {
  name: "geoGlyph",
  author: "Sean Huxter",
  machine: "Commodore 64 and 128",
  source: "His developer’s diary, 2009",
  original: "https://huxter.org/geoglyph.htm",
  blurb: "Swap two glyphs, make a line, set off a cascade. Take all the time you like, or beat the clock. Every fourth level bends the rules.",
  picture: "An eight by eight board of coloured glyphs in a GEOS window",
  story: [
    "In 2009 Sean Huxter spent nine months fitting a polished puzzle game into a desk accessory for GEOS, and kept a diary of every idea and every bug. Ours is built from that diary.",
    "Lines of three or more explode and fill the bar; a full bar ends the level. Every fourth level bends the rules. The game is over when no move is left or, in Timed, when the bar runs dry.",
    "Blast is our sequel. You have thirty moves: a line of four leaves a rocket, crossing lines a bomb, and five a prism. They set each other off, and two swapped together do something greater. Gold takes planning.",
  ],
  sequels: [
    { mode: "blast", name: "Blast", scene: "blast-bomb", blurb: "Make rockets and bombs, then set them off." },
  ],
  inside: "Take a cascade a step at a time, and see every legal move.",
  thanks: ["Sean Huxter"],
};

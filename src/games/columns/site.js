/** @type {import("../../../www/site/catalogue.js").GameListing} */
export default {
  name: "Columns",
  author: "Rick Hughes",
  machine: "Acorn Archimedes",
  source: "Archimedes World, March 1991",
  blurb: "Three squares fall at a time. Line up three of a colour, across, down or on the slant, and watch the rest come tumbling after. The author’s best was 1038: can you beat it?",
  picture: "Coloured squares stacked in a tall well, beside a score in large digits",
  story: [
    "Rick Hughes met this game on an IBM PC and wanted it on his Archimedes, so he wrote his own in BASIC and gave it to the machine’s three-button mouse.",
    "Three or more of a colour in any straight line vanish, and chains pay best. Plunging a column earns a little extra; the PAUSE button costs a point, as it did in 1991. His best score was 1038.",
    "Cascade is our sequel: twenty levels of jewels, with the next column in view, chains that double, and a column of stars that takes a whole colour. In Duel, your chains push stone up under a friend, or under Moss the mole, Brock the badger or Ember the dragon.",
  ],
  sequels: [
    { mode: "arcade", name: "Cascade", scene: "arcade", blurb: "Line up three falling jewels, and set off a chain." },
    { mode: "duel", name: "Duel", scene: "duel", blurb: "Bury a mole, a badger, a dragon or a friend in stone." },
  ],
  inside: "Look into the array, and follow the search for lines through a chain.",
  thanks: ["Rick Hughes"],
};

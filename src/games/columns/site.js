/** @type {import("../../../www/site/catalogue.js").Entry} */
export default {
  name: "Columns",
  author: "Rick Hughes",
  machine: "Acorn Archimedes",
  source: "Archimedes World, March 1991",
  colour: "#35bdf2",
  blurb:
    "Three squares fall at a time. Line up three of a colour, across, down or on the slant, and watch the rest come tumbling after. Beat the author’s 1038, race through Arcade, or bury a friend in a Duel.",
  picture: "Coloured squares stacked in a tall well, beside a score in large digits",
  story: [
    "Rick Hughes met this game on an IBM PC and wanted it on his Archimedes, so he wrote his own in BASIC and gave it to the machine’s three-button mouse.",
    "Three or more of a colour in any straight line vanish, and chains pay best. Plunging a column earns a little extra; the PAUSE button costs a point, as it did in 1991. His best score was 1038.",
    "Arcade is our sequel: twenty levels of jewels, with the next column in view, chains that double, and a column of stars that takes a whole colour. In Duel, your chains push stone up under a friend or the computer.",
  ],
  controls: [
    ["Keys", "[←] [→] move, [↑] or [Space] rotates, [↓] plunges, [L] raises the level"],
    ["Mouse", "Left and right buttons steer, wherever you point. Middle or wheel rotates"],
    ["Touch", "Drag to move, tap to rotate, flick down to plunge"],
    ["Stick", "Left and right move, fire rotates, down plunges"],
    ["New", "In Arcade and Duel, [↓] drops softly and [Space] plunges; on a stick, up plunges. With a mouse, point to move, click to rotate and right click to plunge"],
  ],
  thanks: ["Rick Hughes"],
};

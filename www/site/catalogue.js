// What the site says about each game. The front page, the notes beside a game and the static pages
// are all made from this list. Each game also has a spot colour in styles/base.css.

/**
 * @typedef {object} Game
 * @property {string} id
 * @property {string} name
 * @property {string} author
 * @property {string} machine
 * @property {string} source Where the original appeared.
 * @property {string} blurb
 * @property {string} picture What its picture shows.
 * @property {string[]} story Paragraphs.
 * @property {[string, string][]} controls A device and how it plays. [Brackets] mark a key.
 * @property {boolean} [timed] Its score is a time, in ticks.
 */

/** @type {Game[]} */
export const games = [
  {
    id: "columns",
    name: "Columns",
    author: "Rick Hughes",
    machine: "Acorn Archimedes",
    source: "Archimedes World, March 1991",
    blurb:
      "Three squares fall at a time. Line up three of a colour, across, down or on the slant, and watch the rest come tumbling after. The author’s best was 1038. Can you beat it?",
    picture: "Coloured squares stacked in a tall well, beside a score in large digits",
    story: [
      "Rick Hughes met this game on an IBM PC and wanted it on his Archimedes, so he wrote his own in BASIC and gave it to the machine’s three-button mouse.",
      "Three or more of a colour in any straight line vanish, and chains pay best. Plunging a column earns a little extra; the PAUSE button costs a point, as it did in 1991. His best score was 1038.",
    ],
    controls: [
      ["Keys", "[←] [→] move, [↑] or [Space] rotates, [↓] plunges, [L] raises the level"],
      ["Mouse", "Left and right buttons steer, wherever you point. Middle or wheel rotates"],
      ["Touch", "Drag to move, tap to rotate, flick down to plunge"],
      ["Stick", "Left and right move, fire rotates, down plunges"],
    ],
  },
  {
    id: "maze",
    name: "Through the Square Window",
    author: "Toni Baker",
    machine: "ZX Spectrum",
    source: "Your Spectrum, June 1984",
    blurb: "A thousand cells, and you can see sixty-four. Find the way from S to F against the clock, or build a maze for a friend.",
    picture: "Part of a maze, seen through a square window",
    story: [
      "Toni Baker’s machine code scrolled a little window over a big maze, and left the readers to make a game of it. Here is that game, along with the routine as it was published.",
      "Two issues later John Durst wrote in, suspecting misprints in the maze. He was right: there were six, and we have mended them. The shortest way from S to F is 202 steps.",
    ],
    controls: [
      ["Keys", "Arrows or [5] [6] [7] [8] walk; hold two to slide round corners. [Space] runs to the next junction"],
      ["Mouse", "Hold towards where you want to go. Click the walker to run"],
      ["Touch", "Press, or swipe and hold. Flick to run"],
      ["Stick", "Push to walk, fire to run to the next junction"],
    ],
    timed: true,
  },
  {
    id: "batball",
    name: "BatBall",
    author: "Dominic Ford",
    machine: "BBC Micro and Electron",
    source: "EUG, issue 39",
    blurb: "One bat, one ball and a wall in eight pure colours. Play the listing step for step, or the arcade game it longed to be.",
    picture: "A ball bouncing between a bat and a wall of coloured blocks",
    story: [
      "Dominic Ford wrote BatBall to prove a point: with the right sprites, plain BASIC was quick enough for an action game.",
      "Classic follows his listing step for step, less three ways in which it crashed. Arcade is our own: you have three lives, and where the ball meets the bat decides where it goes.",
    ],
    controls: [
      ["Keys", "[Z] [X] or [←] [→] move, [Space] serves"],
      ["Mouse", "The bat follows the pointer. Click to serve"],
      ["Touch", "Drag anywhere, tap to serve"],
      ["Stick", "Left and right move, fire serves"],
    ],
  },
  {
    id: "geoglyph",
    name: "geoGlyph",
    author: "Sean Huxter",
    machine: "Commodore 64 and 128",
    source: "A GEOS desk accessory, 2009",
    blurb: "Swap two glyphs, make a line, set off a cascade. Take all the time you like, or race the bar through 255 levels.",
    picture: "An eight by eight board of coloured glyphs in a GEOS window",
    story: [
      "In 2009 Sean Huxter spent nine months fitting a polished puzzle game into a desk accessory for GEOS, and kept a diary of every idea and every bug. Ours is built from that diary.",
      "Lines of three or more explode and fill the bar; a full bar ends the level. Every fourth level bends the rules. The game is over when no move is left or, in Timed, when the bar runs dry.",
    ],
    controls: [
      ["Keys", "Arrows move, [Space] selects, then an arrow swaps. [H] buys a hint"],
      ["Mouse", "Click two neighbours, or drag one towards the other"],
      ["Touch", "Swipe a glyph, or tap two"],
      ["Stick", "Fire selects, then push to swap. Move off the board for the buttons"],
    ],
  },
  {
    id: "scramble",
    name: "Scramble",
    author: "F. Neil Simms",
    machine: "Atari 8-bit",
    source: "Antic, January 1985",
    blurb: "Twenty-five letters, two joysticks, three minutes. Hunt for words alone, against the computer or elbow to elbow.",
    picture: "Boards of five by five large letters, with a word being traced",
    story: [
      "Two players, with a joystick and a grid of letters each: F. Neil Simms left it to them to argue afterwards about what counted as a word.",
      "Join touching letters, diagonals included, into words of three to ten. Longer ones score more. You can still judge each other’s words, but now a dictionary gives its opinion too.",
    ],
    controls: [
      ["Keys", "Type a word and press [Enter]. Two players: [W] [A] [S] [D] [Space] against arrows and [Enter]"],
      ["Mouse", "Drag across the letters, or click each and then the last again"],
      ["Touch", "Drag across the letters, and let go"],
      ["Stick", "Fire marks a letter; fire on a marked one enters the word. When judging, left accepts and right rejects"],
    ],
  },
];

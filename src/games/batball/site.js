/** @type {import("../../../www/site/catalogue.js").Entry} */
export default {
  name: "BatBall",
  author: "Dominic Ford",
  machine: "BBC Micro and Electron",
  source: "EUG, issue 39",
  colour: "#5fd35b",
  blurb: "One bat, one ball and a wall in eight pure colours. Play the listing step for step, or catch lasers and fireballs in Capsules.",
  picture: "A ball bouncing between a bat and a wall of coloured blocks",
  story: [
    "Dominic Ford wrote BatBall to prove a point: with the right sprites, plain BASIC was quick enough for an action game.",
    "Classic follows his listing step for step, less three ways in which it crashed. Arcade is our own: you have three lives, and where the ball meets the bat decides where it goes.",
    "Capsules is the sequel that he might have written. Every game deals eight new walls. Get the ball behind one to multiply your score, catch the falling letters, and dodge the X.",
  ],
  controls: [
    ["Keys", "[Z] [X] or [←] [→] move, [Space] serves"],
    ["Mouse", "The bat follows the pointer. Click to serve"],
    ["Touch", "Drag anywhere, tap to serve"],
    ["Stick", "Left and right move, fire serves"],
  ],
  thanks: ["Dominic Ford"],
};

/** @type {import("../../../www/site/catalogue.js").GameListing} */
export default {
  name: "BatBall",
  author: "Dominic Ford",
  machine: "BBC Micro and Electron",
  source: "Electron User Group 39, August 1998",
  original: "http://www.acornelectron.co.uk/eug/39/a-bata.html",
  originalMode: "classic",
  blurb: "One bat, one ball and a wall in eight pure colours. Aim your way through ten walls, or play the author’s listing step for step.",
  picture: "A ball bouncing between a bat and a wall of coloured blocks",
  story: [
    "Dominic Ford wrote BatBall to prove a point: with the right sprites, plain BASIC was quick enough for an action game.",
    "Classic follows the commented listing in his notes, less three faults; the program that he shipped was a little different. Smooth is our own: you have three lives, and where the ball meets the bat decides where it goes.",
    "Capsules is our sequel. Every game has eight new walls. Get the ball behind one to multiply your score, catch the falling letters, and dodge the X.",
  ],
  sequels: [
    { mode: "capsules", name: "Capsules", scene: "capsules-powers", blurb: "Smash eight walls with lasers and fireballs." },
  ],
  inside: "Step round the main loop, change its variables, and make it crash.",
  thanks: ["Dominic Ford"],
};

/** @type {import("../../../www/site/catalogue.js").Entry} */
export default {
  name: "Through the Square Window",
  author: "Toni Baker",
  machine: "ZX Spectrum",
  source: "Your Spectrum, June 1984",
  colour: "#ff7fb8",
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
  thanks: ["Toni Baker", "John Durst"],
};

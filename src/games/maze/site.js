/** @type {import("../../../www/site/catalogue.js").GameListing} */
export default {
  name: "Through the Square Window",
  author: "Toni Baker",
  machine: "ZX Spectrum",
  source: "Your Spectrum, June 1984",
  blurb: "A thousand cells, and you can see sixty-four. Get from S to F against the clock, or build a maze for a friend.",
  picture: "Part of a maze, seen through a square window",
  story: [
    "Toni Baker’s machine code scrolled a little window over a big maze, and left the readers to make a game of it. Here is that game, along with the routine as it was published.",
    "Two issues later John Durst wrote in, suspecting misprints in the maze. Our copy, which was retyped from the magazine, has six, and we have mended them. The shortest way from S to F is 202 steps.",
    "Lamplight Quest is our answer to her invitation: three floors of keys, gems and creatures that move only when you do. Every step burns oil, so how greedy dare you be?",
  ],
  sequels: [
    { mode: "quest", name: "Lamplight Quest", scene: "quest-play", blurb: "Escape three haunted floors. Every step burns oil." },
  ],
  inside: "Watch the machine code read the keys, and POKE the window about.",
  thanks: ["Toni Baker", "John Durst"],
};

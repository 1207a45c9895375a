/** @type {import("../../../www/site/catalogue.js").Entry} */
export default {
  name: "Scramble",
  author: "F. Neil Simms",
  machine: "Atari 8-bit",
  source: "Antic, January 1985",
  colour: "#ff9d33",
  blurb: "Twenty-five letters, two joysticks, three minutes. Hunt for words elbow to elbow, against the computer, or in a sprint for medals.",
  picture: "Boards of five by five large letters, with a word being traced",
  story: [
    "Two players, with a joystick and a grid of letters each: F. Neil Simms left it to them to argue afterwards about what counted as a word.",
    "Join touching letters, diagonals included, into words of three to ten. Longer ones score more. You can still judge each other’s words, but now a dictionary gives its opinion too.",
    "Sprint is the game that he might have written next: one board, two minutes, and every word judged as you enter it. Go for gold, then see the best words that you missed.",
  ],
  controls: [
    ["Keys", "Type a word and press [Enter]. Two players: [W] [A] [S] [D] [Space] against arrows and [Enter]"],
    ["Mouse", "Drag across the letters, or click each and then the last again"],
    ["Touch", "Drag across the letters, and let go"],
    ["Stick", "Fire marks a letter; fire on a marked one enters the word. When judging, left accepts and right rejects"],
  ],
  thanks: ["F.\u00a0Neil Simms"],
  smallPrint: "Scramble’s words are from SCOWL.",
};

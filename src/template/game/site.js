/** @type {import("../../../www/site/catalogue.js").GameListing} */
export default {
  name: "Example",
  author: "The author",
  machine: "Any micro",
  source: "The guide to adding a game",
  blurb: "The roof leaks, and you have one cup. Catch every drop.",
  picture: "A drop falling towards a cup",
  story: ["Example was written to show how a game joins the arcade."],
};

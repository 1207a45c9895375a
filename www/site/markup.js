// HTML made from the catalogue, for the site and for the static pages. It is only ever given our
// own text: anything from a player or an address goes in through `textContent`.

/** @typedef {import("./catalogue.js").Game} Game */

/**
 * A game's picture on a television.
 * @param {Game} game
 * @param {"play" | "title"} scene
 * @param {string} root The way from the page to the site's top folder.
 */
export function television(game, scene, root = "") {
  const alt = scene === "play" ? game.picture : `The title screen of ${game.name}`;
  const file = `pictures/${game.id}-${scene}.png`;
  // @ts-expect-error Only the single file has these.
  const address = globalThis.packedPictures?.[file] ?? root + file;
  return `<div class="television"><img src="${address}" alt="${alt}"></div>`;
}

/** @param {Game} game */
export const byline = (game) =>
  `<p class="byline">By <b>${game.author}</b> <cite>${game.source}</cite></p>`;

/** @param {Game} game */
export const story = (game) =>
  `<div class="story">${game.story.map((paragraph) => `<p>${paragraph}</p>`).join("")}</div>`;

/** @param {string} text A key never ends a line, away from what it does. */
const withKeys = (text) => text.replaceAll("] ", "]&nbsp;").replace(/\[(.+?)\]/g, "<kbd>$1</kbd>");

const MENU = ["Menu", "[F1], the ☰ button, or hold a stick’s fire for a second"];

/** @param {Game} game */
export function controls(game) {
  const rows = [...game.controls, MENU].map(
    ([device, how]) => `<dt>${device}</dt><dd>${withKeys(how)}</dd>`,
  );
  return `<dl class="controls">${rows.join("")}</dl>`;
}

/**
 * A game's entry on the front page. Its one link is stretched over all of it.
 * @param {Game} game
 */
export const entry = (game) => `
  <article class="entry" data-game="${game.id}">
    <div class="copy">
      <p class="machine">${game.machine}</p>
      <h2>${game.name}</h2>
      ${byline(game)}
      <p class="blurb">${game.blurb}</p>
      <p class="action">
        <a class="button" href="#game=${game.id}" aria-label="Play ${game.name}">Play</a>
        <span class="best"></span>
      </p>
    </div>
    ${television(game, "play")}
  </article>`;

// HTML made from the catalogue, for the site and for the static pages. It is only ever given our
// own text: anything from a player or an address goes in through `textContent`.

/** @typedef {import("./catalogue.js").Game} Game */
/** @typedef {import("./catalogue.js").Sequel} Sequel */

/**
 * @param {Game} game
 * @param {string} scene
 * @param {string} root The way from the page to the site's top folder.
 * @returns {string}
 */
export function pictureAddress(game, scene, root = "") {
  const file = `pictures/${game.id}-${scene}.png`;
  // @ts-expect-error Only the single file has these.
  return globalThis.packedPictures?.[file] ?? root + file;
}

/**
 * A game's picture on a television.
 * @param {Game} game
 * @param {"play" | "title"} scene
 */
export function television(game, scene, root = "") {
  const alt = scene === "play" ? game.picture : `The title screen of ${game.name}`;
  return `<div class="television"><img src="${pictureAddress(game, scene, root)}" alt="${alt}"></div>`;
}

/** @param {Game} game @param {string} source */
const credit = (game, source) => `<p class="byline">By <b>${game.author}</b> <cite>${source}</cite></p>`;

/** The author and the source, with a link to the original if there is one. @param {Game} game */
export function byline(game) {
  const link = game.original ? `. <a href="${game.original}" target="_blank" rel="noreferrer">Read the original</a>` : "";
  return credit(game, game.source + link);
}

/** @param {Game} game */
export const story = (game) =>
  `<div class="story">${game.story.map((paragraph) => `<p>${paragraph}</p>`).join("")}</div>`;

/** The way to a game's “How it works”, if it has one. @param {Game} game */
export function invitation(game, root = "") {
  if (!game.inside) return "";
  return `<a class="invitation" href="${root}#game=${game.id}&amp;inside"><b>How it works</b> ${game.inside}</a>`;
}

/** A line of the front page's list of every “How it works”. @param {Game} game */
export const listingLine = (game) =>
  `<li><a id="inside-${game.id}" href="#game=${game.id}&amp;inside"><b>${game.name}</b> <span>${game.inside}</span></a></li>`;

/**
 * An advertisement for each of a game's sequels.
 * @param {Game} game
 */
export function sequels(game, root = "") {
  const advertise = (/** @type {Sequel} */ { mode, name, scene, blurb }) => `
    <li data-game="${game.id}">
      <a id="sequel-${game.id}-${mode}" href="${root}#game=${game.id}&amp;mode=${mode}">
        <img src="${pictureAddress(game, scene, root)}" alt="" loading="lazy">
        <h3>${name}</h3>
        <p><b>${game.name}</b> ${blurb}</p>
      </a>
    </li>`;
  return (game.sequels ?? []).map(advertise).join("");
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
      ${credit(game, game.source)}
      <p class="blurb">${game.blurb}</p>
      <p class="story">${game.story[0]}</p>
      <p class="action">
        <a class="button" href="#game=${game.id}" aria-label="Play ${game.name}">Play</a>
        <span class="best"></span>
      </p>
    </div>
    ${television(game, "play")}
  </article>`;

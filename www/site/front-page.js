// The games' entries, today's game and unfinished games.

import { internals } from "../pkg/type-in-arcade.js";
import { games } from "./catalogue.js";
import { find, make } from "./dom.js";
import { entry } from "./markup.js";
import { steerBy } from "./stick.js";
import { capitalised, inWords, listed } from "./words.js";

/**
 * @typedef {object} Overview
 * @property {{ game: string, name: string, link: string, best: string | null, streak: number, kept: boolean }} daily
 * @property {{ game: string, name: string, mode: string, score: string, link: string }[]} unfinished
 * @property {{ game: string, table: string, name: string, score: string }[]} best
 */

const page = find("#front");
const entries = find("#entries");
/** @type {(() => void) | undefined} */
let stopSteering;
/** What the visitor last chose here. @type {HTMLElement | null} */
let chosen = null;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let midnight;

const DAY_MS = 86_400_000;

/** @param {string | undefined} lastGame The game just left, whose entry takes the focus unless it was opened from elsewhere. */
export function showFrontPage(lastGame) {
  document.body.dataset.view = "front";
  page.hidden = false;
  // Not before they are needed, so that the pictures never compete with a game's download.
  if (!entries.firstChild) addEntries();
  if (chosen?.isConnected && chosen.id) chosen.focus();
  else if (lastGame) find(`.entry[data-game="${lastGame}"] a`).focus();
  chosen = null;
  refresh();
}

export function hideFrontPage() {
  page.hidden = true;
  stopSteering?.();
  stopSteering = undefined;
}

function addEntries() {
  entries.innerHTML = games.map(entry).join("");
  find("#strap").innerHTML = games.map(({ id, machine }) => `<span data-game="${id}">${machine}</span>`).join("");
  find("#game-count").textContent = capitalised(inWords(games.length));
  find("#thanks").textContent = listed([...new Set(games.flatMap(({ thanks }) => thanks ?? []))]);
  find("#games-small-print").textContent = games.flatMap(({ smallPrint }) => smallPrint ?? []).join(" ");
}

export async function refresh() {
  clearTimeout(midnight);
  if (page.hidden || document.hidden) return;
  // A sleeping computer stops timers, so this one is never long.
  midnight = setTimeout(watchDate, 1000, today());
  try {
    const { overview, PadMenu } = await internals.core();
    if (page.hidden) return;
    stopSteering ??= steerBy(new PadMenu());
    /** @type {Overview} */
    const { daily, unfinished, best } = overview();
    showDaily(daily);
    showUnfinished(unfinished);
    showBest(best);
  } catch (error) {
    find("#daily-record").textContent = error instanceof Error ? error.message : String(error);
  }
}

const today = () => Math.floor(Date.now() / DAY_MS);

/** @param {number} shown The day that the page was last drawn for. */
function watchDate(shown) {
  if (today() !== shown) refresh();
  else if (!page.hidden && !document.hidden) midnight = setTimeout(watchDate, 1000, shown);
}

/** @param {Overview["daily"]} daily */
function showDaily({ name, link, best, streak, kept }) {
  find("#daily-name").textContent = name;
  find("#daily-link", HTMLAnchorElement).href = link;
  const record = best != null ? `Your best today: ${best}.` : kept ? "Still to play, though another deal has kept your streak." : "Not yet played today.";
  const run = streak ? ` Streak: ${streak} ${streak === 1 ? "day" : "days"}.` : "";
  find("#daily-record").textContent = record + run;
}

/** @param {Overview["unfinished"]} runs */
function showUnfinished(runs) {
  const rows = runs.map(({ game, name, mode, score, link }) => {
    const label = make("span", {}, make("b", {}, name), " ", make("small", {}, mode));
    const row = make("li", {}, make("a", { href: link }, label, " ", make("span", {}, score)));
    row.dataset.game = game;
    return row;
  });
  find("#unfinished ul").replaceChildren(...rows);
  find("#unfinished").hidden = !rows.length;
}

/** @param {Overview["best"]} scores */
function showBest(scores) {
  for (const { id } of games) {
    const best = scores.find(({ game }) => game === id);
    const words = best ? ["Best ", make("b", { title: best.table }, best.score), " ", make("bdi", {}, best.name)] : [];
    find(`.entry[data-game="${id}"] .best`).replaceChildren(...words);
  }
}

page.addEventListener("click", ({ target }) => (chosen = /** @type {Element} */ (target).closest("a")));
// The day may have changed, or another tab may have finished a game.
document.addEventListener("visibilitychange", refresh);

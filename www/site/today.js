// Today's game, and a calendar of the last weeks' medals. A day that was missed can still be played.

import { games } from "./catalogue.js";
import { find, make } from "./dom.js";
import { pictureAddress, straightIn } from "./markup.js";

/** @typedef {{ date: string, name: string, link: string, unfinished: boolean, score: string | null, medal: string | null }} Day */

/**
 * @typedef {object} Today
 * @property {string} game
 * @property {string} mode The mode's name.
 * @property {string} link
 * @property {string | null} best
 * @property {number} streak
 * @property {Day[]} calendar From a Monday up to today.
 */

/** @param {Today} today */
export function showToday({ game: id, mode, link, best, streak, calendar }) {
  const game = games.find((it) => it.id === id);
  const modeId = new URLSearchParams(link).get("mode");
  const sequel = game?.sequels?.find((it) => it.mode === modeId);
  if (game) find("#daily-picture").replaceChildren(make("img", { src: pictureAddress(game, sequel?.scene ?? "play"), alt: "" }));
  find("#daily-name").textContent = sequel?.name ?? mode;
  find("#daily-link", HTMLAnchorElement).href = wayInto(link, calendar[calendar.length - 1].score);
  const run = ["", " Streak: 1 day."][streak] ?? ` Streak: ${streak} days.`;
  find("#daily-record").textContent = recordOf(calendar[calendar.length - 1], best) + run;
  showCalendar(calendar);
}

/**
 * A day that has been played opens on its title, which has the result to share and par's replay.
 * @param {string} link
 * @param {Day["score"]} score
 */
const wayInto = (link, score) => (score == null ? straightIn(link) : link);

/**
 * @param {Day} today
 * @param {Today["best"]} best
 */
function recordOf({ unfinished, score }, best) {
  if (unfinished) return "Your first attempt is unfinished.";
  if (best != null) return `Your best today: ${best}.`;
  if (score != null) return "You gave up your first attempt.";
  return "Everybody gets the same game. Can you beat par?";
}

/** @param {Day[]} days */
function showCalendar(days) {
  const focused = document.activeElement?.id;
  const headings = [..."MTWTFSS"].map((letter) => make("span", { ariaHidden: "true" }, letter));
  find("#calendar").replaceChildren(...headings, ...days.map(cell));
  if (focused?.startsWith("day-")) document.getElementById(focused)?.focus();
}

/** A day's number, or a token once it has been played. @param {Day} day */
function cell({ date, name, link, unfinished, score, medal }) {
  const outcome = unfinished ? "unfinished" : score == null ? "not played" : medal ? `${medal}, ${score}` : score;
  const label = `${date}, ${name}: ${outcome}`;
  const mark = score == null ? String(Number(date.slice(-2))) : (medal?.[0].toUpperCase() ?? "✓");
  const className = unfinished ? "begun" : score == null ? "" : `played ${medal ?? ""}`;
  return make("a", { href: wayInto(link, score), id: `day-${date}`, title: label, ariaLabel: label, className }, mark);
}

// The last weeks' medals. A day that was missed can still be played.

import { make } from "./dom.js";

/** @typedef {{ date: string, name: string, link: string, score: string | null, medal: string | null }} Day */

/** @type {Record<string, string>} */
const LETTERS = { gold: "G", silver: "S", bronze: "B" };

/** @param {Day[]} days From a Monday up to today. */
export function calendarCells(days) {
  const headings = [..."MTWTFSS"].map((letter) => make("span", { ariaHidden: "true" }, letter));
  const cells = days.map(({ date, name, link, score, medal }) => {
    const outcome = score == null ? "not played" : medal ? `${medal}, ${score}` : score;
    const label = `${date}, ${name}: ${outcome}`;
    const mark = medal ? LETTERS[medal] : score == null ? String(Number(date.slice(-2))) : "✓";
    return make("a", { href: link, id: `day-${date}`, title: label, ariaLabel: label, className: medal ?? (score == null ? "" : "played") }, mark);
  });
  return [...headings, ...cells];
}

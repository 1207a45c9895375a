// Pieces of the organiser's page: a table, its controls, and a file to save.

import { make } from "../dom.js";

/**
 * @param {string} name
 * @param {string} text
 */
export function save(name, text) {
  const href = URL.createObjectURL(new Blob([text]));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Text that is already there is left alone, so it is neither laid out nor announced again.
 * @param {Element} element
 * @param {string} text
 */
export function say(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @param {(Node | string)[]} cells */
export const rowOf = (cells) => make("tr", {}, ...cells.map((cell) => make("td", {}, cell)));

/**
 * @param {string} label
 * @param {string[]} columns
 * @param {HTMLTableSectionElement} body
 */
export function tableOf(label, columns, body) {
  const head = make("tr", {}, ...columns.map((name) => make("th", { scope: "col" }, name)));
  const table = make("table", {}, make("thead", {}, head), body);
  table.setAttribute("aria-label", label);
  // A long season is wider than a phone, and a keyboard has to be able to scroll it.
  return make("div", { className: "standings", tabIndex: 0 }, table);
}

/**
 * A button or link whose short text is the same on every row, named in full for a screen reader.
 * @template {HTMLElement} T
 * @param {T} control
 * @param {string} subject
 */
export function about(control, subject) {
  control.setAttribute("aria-label", `${control.textContent}: ${subject}`);
  return control;
}

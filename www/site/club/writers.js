// What the organiser posts, in each form. Whatever people have typed stays text in all of them.

import { iframe } from "../snippets.js";

/**
 * @typedef {object} Table
 * @property {string} title
 * @property {string} about
 * @property {string[]} columns The first two are the place and the name.
 * @property {{ cells: string[], link?: string }[]} rows
 */

/** @typedef {(line: string, markdown: boolean) => string} ForumText */
/** @typedef {Record<string, { text: string, file?: string }>} Forms By name. `file` is an extension. */

/** Forums break longer links. */
const MOST_LINK = 8000;

/** Escapes text for HTML, as ASCII, to survive a page in any character set. */
const html = (/** @type {string} */ text) => text.replace(/[&<>"']|[^ -~]/gu, (it) => `&#${it.codePointAt(0)};`);

/** Either kind of bracket in a folder's name would end a forum's link. */
const forumLink = (/** @type {string} */ link) => link.replace(/[()[\]|]/g, (it) => `%${it.charCodeAt(0).toString(16)}`);

/** A spreadsheet runs a cell that begins like a sum, and in some countries a semicolon begins a cell. */
const csvCell = (/** @type {string} */ text) => `"${text.replace(/(^|;)(?=[\s"]*[=+\-@＝＋－＠])/g, "$1'").replaceAll('"', '""')}"`;

/**
 * The heading and the rows, with a last column of links if any row has one.
 * @param {Table} table
 * @param {(text: string) => string} escape
 * @param {(link: string) => string} anchor
 */
function grid({ columns, rows }, escape, anchor, most = Infinity) {
  const links = rows.map(({ link = "" }) => link && (link.length > most ? "Too long to link" : anchor(link)));
  const last = (/** @type {string} */ cell) => (links.some(Boolean) ? [cell] : []);
  return [[...columns.map(escape), ...last("Replay")], ...rows.map(({ cells }, index) => [...cells.map(escape), ...last(links[index])])];
}

/**
 * Lines rather than a table, which many forums' BBCode lacks.
 * @param {Table} table
 * @param {(text: string) => string} escape
 */
function bbcode(table, escape) {
  const [columns, ...rows] = grid(table, escape, (link) => `[url=${forumLink(link)}]Watch[/url]`, MOST_LINK);
  const lines = rows.map(([place, name, ...rest]) => [`${place}. [b]${name}[/b]`, ...rest.filter(Boolean)].join(" | "));
  return [`[b]${escape(table.title)}[/b]`, escape(table.about), "", `[i]${columns.slice(1).join(" | ")}[/i]`, ...lines].join("\n");
}

/**
 * @param {Table} table
 * @param {(text: string) => string} escape
 */
function markdown(table, escape) {
  const [columns, ...rows] = grid(table, escape, (link) => `[Watch](${forumLink(link)})`, MOST_LINK);
  const lines = [columns, columns.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`);
  return [`### ${escape(table.title)}`, "", escape(table.about), "", ...lines].join("\n");
}

/** @param {Table} table */
function page(table) {
  const [columns, ...rows] = grid(table, html, (link) => `<a href="${html(link)}">Watch</a>`);
  return `<!doctype html>
<html lang="en-GB">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${html(table.title)}</title>
<style>
  body { max-width: 50rem; margin: 2rem auto; padding: 0 1rem; background: #f7efdc; color: #17131f; font: 1.1rem/1.4 Georgia, serif }
  table { width: 100%; border-collapse: collapse }
  th, td { padding: 0.5rem; text-align: left; unicode-bidi: isolate }
  th { background: #c8201e; color: #fff }
  tr:nth-child(even) { background: #fffaf0 }
  a { color: #b01816 }
</style>
<h1>${html(table.title)}</h1>
<p>${html(table.about)}</p>
<table>
<tr>${columns.map((cell) => `<th scope="col">${cell}</th>`).join("")}</tr>
${rows.map((cells) => `<tr>${cells.map((cell) => `<td>${cell}</td>`).join("")}</tr>`).join("\n")}
</table>
</html>
`;
}

/**
 * @param {Table} table
 * @param {ForumText} forumText
 * @returns {Forms}
 */
export function tableForms(table, forumText) {
  // A longer link would overflow a spreadsheet's cell.
  const csv = grid(table, csvCell, csvCell, 32_000).map((cells) => `${cells.join(",")}\r\n`);
  return {
    BBCode: { text: bbcode(table, (text) => forumText(text, false)) },
    Markdown: { text: markdown(table, (text) => forumText(text, true)) },
    // Without a byte-order mark, Excel guesses at the encoding.
    CSV: { text: `\ufeff${csv.join("")}`, file: "csv" },
    "HTML page": { text: page(table), file: "html" },
  };
}

/**
 * @param {import("./core.js").Round} round
 * @param {string} folder The address of the folder that holds embed.html and pkg/.
 * @param {ForumText} forumText
 * @returns {Forms}
 */
export function openingForms(round, folder, forumText) {
  const link = `${folder}embed.html#round=${round.text}`;
  const rules = [
    `The game is ${round.game} (${round.mode}), and everybody gets the same deal. Play as often as you like: your best counts.`,
    "When a game ends, choose “Copy my entry”, and paste it in a reply here. Every entry will be replayed for the table.",
    ...(round.ends ? [`The last day is ${round.ends}, until midnight UTC.`] : []),
  ];
  const post = (/** @type {string[]} */ ...lines) => ({ text: lines.join("\n\n") });
  const escaped = (/** @type {boolean} */ markdown) => [round.name, ...rules].map((line) => forumText(line, markdown));
  const [[bbName, ...bbRules], [mdName, ...mdRules]] = [escaped(false), escaped(true)];
  return {
    BBCode: post(`[b]${bbName}[/b]`, `[url=${forumLink(link)}]Play this round[/url]`, ...bbRules),
    Markdown: post(`### ${mdName}`, `[Play this round](${forumLink(link)})`, ...mdRules),
    "Plain text": post(round.name, link, ...rules),
    Link: { text: link },
    Tag: {
      text: `<script type="module" src="${html(folder)}pkg/type-in-arcade.js"></script>
<type-in-arcade round="${round.text}">
  <a href="${html(link)}">Play ${html(round.name)}</a>
</type-in-arcade>`,
    },
    Iframe: { text: iframe(html(link), html(round.name), 640) },
  };
}

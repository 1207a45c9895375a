// The forms in which a round and its tables are offered. The module writes them for the organiser's forum.

import { playersAddress } from "../../pkg/hall-tables.js";
import { hallInFull } from "../own-hall.js";
import { iframe, scoresTag } from "../snippets.js";
import { core, PLAYER } from "./core.js";
import { onHall, owner } from "./owner-part.js";

/**
 * @typedef {object} Form
 * @property {string} text
 * @property {string} [advice]
 * @property {{ extension: string, text: string }} [file]
 */

/** @typedef {import("./core.js").Table} Table */
/** @typedef {Record<string, () => Form>} Forms By name. Each is written only if it is shown. */

/** Escapes text for HTML, as ASCII, to survive a page in any character set. */
const html = (/** @type {string} */ text) => text.replace(/[&<>"']|[^ -~]/gu, (it) => `&#${it.codePointAt(0)};`);

/**
 * @param {import("./core.js").Round} round
 * @returns {Forms}
 */
export function openingForms(round) {
  const named = core.roundFor(round.text, core.forum());
  const hall = onHall(round) ? hallInFull() : "";
  const framed = `${PLAYER}#round=${named}`;
  const link = hall ? playersAddress(`round=${named}`, owner?.playersPage ?? null, PLAYER) : framed;
  const tag = `<script type="module" src="${html(new URL("pkg/type-in-arcade.js", hall || PLAYER).href)}"></script>
<type-in-arcade${hall && ` hall="${html(hall)}"`} round="${named}">
  <a href="${html(link)}">Play ${html(round.name)}</a>
</type-in-arcade>`;
  return {
    Post: () => ({ text: (hall ? core.hallOpeningPost : core.openingPost)(round.text, link, core.forum()) }),
    Link: () => ({ text: link }),
    Tag: () => ({ text: hall ? `${tag}\n${scoresTag(hall, [["hall", hall], ["round", round.text]])}` : tag }),
    Iframe: () => ({ text: iframe(html(framed), html(round.name), 640) }),
  };
}

/**
 * @param {Table} table
 * @returns {Form}
 */
function fittedPost(table) {
  const { text, rows, links } = table.post(core.forum());
  if (rows < table.rows()) {
    const advice = `A post on your forum has room for ${rows} of the ${table.rows()} rows. Save the whole table as a file, and attach it.`;
    return { text, advice, file: { extension: "txt", text: table.text() } };
  }
  if (links === table.links()) return { text };
  const room = links === 0 ? "A post on your forum has no room for a link to a replay." : `A post on your forum has room to link ${links} of the ${table.links()} replays.`;
  return { text, advice: `${room} The HTML page links every one.` };
}

/**
 * @template T
 * @param {() => Table} makeTable
 * @param {(table: Table) => T} read
 */
export function withTable(makeTable, read) {
  const table = makeTable();
  try {
    return read(table);
  } finally {
    table.free();
  }
}

/**
 * @param {() => Table} makeTable
 * @returns {Forms}
 */
export function tableForms(makeTable) {
  const file = (/** @type {string} */ extension, /** @type {string} */ text) => ({ text, file: { extension, text } });
  return {
    Post: () => withTable(makeTable, fittedPost),
    "Plain text": () => withTable(makeTable, (table) => file("txt", table.text())),
    CSV: () => withTable(makeTable, (table) => file("csv", table.csv())),
    "HTML page": () => withTable(makeTable, (table) => file("html", table.page())),
  };
}

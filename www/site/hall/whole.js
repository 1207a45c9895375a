// The whole of one table, a page at a time, or of a season.

import { localDay, thisMonth, withQuery } from "../../pkg/hall-tables.js";
import { find, make, messageOf } from "../dom.js";
import { ask } from "../own-hall.js";
import { listed } from "../words.js";
import { address, gameLink, LANGUAGE, line, linesOf, nameOf, playButton, ranking, roundTerms } from "./pieces.js";

/** @typedef {import("../../pkg/hall-tables.js").Table} Table */
/** @typedef {{ game?: string, kind: string, title: string, terms: string, links: Node[] }} Heading */

const PAGE_ROWS = 50;
const more = find("#more", HTMLButtonElement);

/** @param {Heading} heading @param {HTMLTableElement} table */
function show({ game = "", kind, title, terms, links }, table) {
  // A long season is wider than a phone, and a keyboard has to be able to scroll it.
  const scroller = make("div", { className: "scroller", tabIndex: 0 }, table);
  find("#whole").dataset.game = game;
  find("#whole-kind").textContent = kind;
  find("#whole-heading").textContent = title;
  find("#whole-terms").textContent = terms;
  find("#whole-links").replaceChildren(...links);
  find("#whole-table").replaceChildren(table.tBodies[0].rows.length > 0 ? scroller : make("p", {}, "There are no scores here yet."));
  find("#more-problem").textContent = "";
  more.hidden = true;
}

/** @param {string} name @param {string} fragment @param {boolean} isCurrent */
function periodLink(name, fragment, isCurrent) {
  const link = make("a", { className: "link", href: `#${fragment}` }, name);
  if (isCurrent) link.setAttribute("aria-current", "page");
  return link;
}

/**
 * @param {Table} table
 * @param {{ day: string | null, month: string | null }} period
 * @returns {Heading}
 */
function headingOf({ table, game, gameName, tableName, round, page }, { day, month }) {
  const play = (/** @type {string} */ link) => playButton(address(link, page), round?.name ?? tableName);
  if (round) {
    const season = round.season ? [make("a", { className: "link", href: `#season=${encodeURIComponent(round.season)}` }, "Its season")] : [];
    return { game, kind: `${gameName}: ${tableName}`, title: round.name, terms: roundTerms(round), links: [play(`round=${round.text}`), ...season] };
  }
  const names = { game, kind: gameName, title: tableName };
  if (day) {
    const isToday = day === `${localDay()}`;
    const terms = isToday ? "This is each player’s first attempt at today’s game." : "This is each player’s first attempt at that day’s game.";
    return { ...names, terms, links: isToday ? [play(`${gameLink(table)}&seed=daily`)] : [] };
  }
  const monthName = month && new Intl.DateTimeFormat(LANGUAGE, { month: "long", year: "numeric", timeZone: "UTC" }).format(new Date(month));
  const periods = [periodLink("All time", `table=${table}`, !month), periodLink("This month", `table=${table}&month=${thisMonth()}`, month === thisMonth())];
  const terms = month ? `This is each player’s best in ${monthName}.` : "This is each player’s best of all time.";
  return { ...names, terms, links: [play(gameLink(table)), ...periods] };
}

/** @param {URLSearchParams} asked */
async function fetchTable(asked) {
  const [table, month, day, round] = ["table", "month", "day", "round"].map((part) => asked.get(part));
  /** @type {(after?: string) => Promise<Table>} */
  const fetchPage = (after) => ask(withQuery("v1/scores", { table, month, day, round, after, limit: PAGE_ROWS }));
  let latest = await fetchPage();

  return () => {
    const heading = headingOf(latest, { day, month });
    const shown = ranking(heading.title, ["Score", "Date"], linesOf(latest, true));
    show(heading, shown);
    more.hidden = !latest.more;
    more.onclick = async () => {
      const before = latest;
      try {
        const next = await fetchPage(before.rows.at(-1)?.id);
        // A double tap asks twice for the same rows.
        if (latest !== before || !shown.isConnected) return;
        const lines = linesOf((latest = next), true);
        shown.tBodies[0].append(...lines);
        if (lines[0]) Object.assign(lines[0], { tabIndex: -1 }).focus();
        more.hidden = !next.more;
        find("#more-problem").textContent = "";
      } catch (error) {
        find("#more-problem").textContent = messageOf(error);
      }
    };
  };
}

/** @param {string} name */
async function fetchSeason(name) {
  /** @type {import("../../pkg/hall-tables.js").Season} */
  const season = await ask(withQuery("v1/seasons", { name }));
  const lines = season.rows.map((row) => line(row.place, nameOf(row), ...[row.total, ...row.points].map((points) => `${points ?? "–"}`)));
  const terms = `A contest’s first places earn ${listed(season.scale.map(String))} points.`;
  const columns = ["Points", ...season.rounds.map((round) => round.name)];
  return () => show({ kind: "Season", title: season.name, terms, links: [] }, ranking(season.name, columns, lines));
}

/** Gives the function that shows it. @param {URLSearchParams} asked */
export function fetchWhole(asked) {
  const season = asked.get("season");
  return season ? fetchSeason(season) : fetchTable(asked);
}

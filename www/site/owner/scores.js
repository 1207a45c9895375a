// The hall's scores, for the owner to watch, hide and show again.

import { markedName, writtenDate } from "../../pkg/hall-tables.js";
import { about } from "../club/widgets.js";
import { make } from "../dom.js";
import { changingItem, itemButton, showList } from "./controls.js";
import { askAsOwner } from "./key.js";
import { watchReplay } from "./replay.js";

/** @typedef {null | { kind: "same-moves", name: string | null } | { kind: "too-fast" }} Note */
/** @typedef {{ player: number, hidden: boolean, note: Note, seen: boolean, day: string | null, round: string | null }} OwnersFields */
/** @typedef {import("../../pkg/hall-tables.js").Row & import("../../pkg/hall-tables.js").TableNames & OwnersFields} Score */

/** @param {Note} note */
export function noteOf(note) {
  if (!note) return [];
  if (note.kind === "too-fast") return ["It was played faster than hands can."];
  return [note.name ? `It has the same moves as an earlier game by ${note.name}.` : "It has the same moves as an earlier game."];
}

/** @param {Score} score */
function detailsOf({ gameName, tableName, round, day, time }) {
  const kind = round ? `In the contest “${round}”` : day ? `Today’s game of ${day}` : "";
  return [`${gameName}: ${tableName}`, kind, writtenDate(time, document.documentElement.lang)].filter(Boolean).join(" · ");
}

/** @param {Score} first @param {() => void} onChange */
const scoreItem = (first, onChange) =>
  changingItem(first, (score, redraw) => {
    const { id, name, hidden, note, seen } = score;
    const subject = `${markedName(score)}, ${score.standing}`;
    const changing = (/** @type {Partial<Score>} */ changes) => async () => {
      await askAsOwner("score", { id, ...changes });
      redraw({ ...score, ...changes });
      onChange();
    };
    const states = [...(hidden ? ["It is hidden from every table."] : []), ...noteOf(note), ...(note && seen && !hidden ? ["You have said that it looks fine."] : [])];
    const player = make("a", { className: "link", href: `#owner=players&name=${encodeURIComponent(name)}` }, "The player");
    return [
      make("p", { className: hidden ? "title struck" : "title" }, make("bdi", {}, markedName(score)), " ", make("span", {}, score.standing)),
      make("small", {}, detailsOf(score)),
      ...states.map((text) => make("small", { className: "note" }, text)),
      make(
        "p",
        { className: "action" },
        itemButton("watch", "Watch", subject, () => watchReplay(id, subject)),
        itemButton("hide", hidden ? "Show it again" : "Hide", subject, changing({ hidden: !hidden, ...(note && { seen: !hidden }) })),
        note && !hidden ? itemButton("seen", seen ? "Check it later" : "It looks fine", subject, changing({ seen: !seen })) : "",
        about(player, subject),
      ),
    ];
  });

/**
 * @param {HTMLElement} holder
 * @param {{ only?: string, player?: number }} which
 * @param {string} empty
 * @param {() => void} onChange
 */
export function listScores(holder, which, empty, onChange) {
  /** @type {(after?: string) => Promise<{ items: Score[], more: boolean }>} */
  const fetchPage = (after) => askAsOwner("scores", { ...which, after }).then(({ scores, more }) => ({ items: scores, more }));
  showList(holder, fetchPage, (score) => scoreItem(score, onChange), empty);
}

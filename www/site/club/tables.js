// A round's table and a season's, ready for the writers.

/** @typedef {import("./core.js").Round} Round */
/** @typedef {import("./writers.js").Table} Table */
/** @typedef {import("../../../pkg/verify.js").Row} Row */

const POINTS = [10, 8, 6, 5, 4, 3, 2, 1];

/** @param {Round} round */
export const hasEnded = ({ ends }) => ends !== null && new Date().toISOString().slice(0, 10) > ends;

/** Whether a replay would give the game away to members who are still playing. */
export const holdsReplaysBack = (/** @type {Round} */ round) => round.learnable && !hasEnded(round);

/** @param {Round} round */
export function termsOf(round) {
  const when = hasEnded(round) ? ` Ended on ${round.ends}.` : round.ends ? ` Open until ${round.ends}.` : "";
  return `${round.game} (${round.mode}).${when}`;
}

/**
 * @param {Round} round
 * @param {Row[]} rows
 * @param {((row: Row) => string) | undefined} linkTo
 * @returns {Table}
 */
export function roundTable(round, rows, linkTo) {
  const width = rows.some(({ notes }) => notes.length > 0) ? 4 : 3;
  return {
    title: round.name,
    about: `${termsOf(round)} Every score is replay checked.`,
    columns: ["Place", "Name", "Score", "Notes"].slice(0, width),
    rows: rows.map((row) => ({
      cells: [`${row.place}`, row.name, row.standing, row.notes.join(" ")].slice(0, width),
      link: holdsReplaysBack(round) ? undefined : linkTo?.(row),
    })),
  };
}

/**
 * @param {string} title
 * @param {{ name: string, rows: Pick<Row, "name" | "place">[] }[]} rounds In order.
 * @returns {Table}
 */
export function seasonTable(title, rounds) {
  /** @type {Map<string, { name: string, total: number, points: string[] }>} */
  const members = new Map();
  for (const [index, { rows }] of rounds.entries()) {
    for (const { name, place } of rows) {
      const key = name.trim().toUpperCase();
      const member = members.get(key) ?? { name, total: 0, points: rounds.map(() => "–") };
      const points = POINTS[place - 1] ?? 0;
      member.total += points;
      member.points[index] = `${points}`;
      members.set(key, member);
    }
  }
  const ranked = [...members.values()].sort((a, b) => b.total - a.total);
  let place = 0;
  return {
    title,
    about: `After ${rounds.length} ${rounds.length === 1 ? "round" : "rounds"}, at ${POINTS.slice(0, -1).join(", ")} and ${POINTS.at(-1)} points.`,
    columns: ["Place", "Name", "Points", ...rounds.map(({ name }) => name)],
    rows: ranked.map(({ name, total, points }, index) => {
      if (total !== ranked[index - 1]?.total) place = index + 1;
      return { cells: [`${place}`, name, `${total}`, ...points] };
    }),
  };
}

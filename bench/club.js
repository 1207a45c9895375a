// How long a thread takes to become a table, and how long the page is ever kept waiting.

import { entryOf, fixture, wrapped } from "../tests/e2e/support/entries.js";

const CHATTER = "<p>Well played, everyone. I keep losing the well at level nine, but here is this week's effort.</p>";

/** Runs in the page. */
async function timeStandings([round, thread]) {
  const { standings } = await import("./pkg/verify.js");
  await standings(round, "");
  const times = [performance.now()];
  const { rows } = await standings(round, thread, { onProgress: () => times.push(performance.now()) });
  times.push(performance.now());
  const longest = Math.max(...times.slice(1).map((time, index) => time - times[index]));
  return { rows: rows.length, total: times.at(-1) - times[0], longest };
}

export async function club(withPage, report) {
  const round = fixture("kept/round");
  for (const count of [50, 500, 5000]) {
    const post = (_, number) => `${CHATTER}<code>${wrapped(entryOf(round, `Member ${number}`), "<br>\n")}</code>`;
    const thread = Array.from({ length: count }, post).join("\n");
    const { rows, total, longest } = await withPage(async (page) => {
      await page.goto("club.html");
      return page.evaluate(timeStandings, [round, thread]);
    });
    if (rows !== count) throw new Error(`${count} entries gave ${rows} rows.`);
    report(`${count} entries, each 2½ minutes of Columns`, `${total.toFixed(0)} ms, longest slice ${longest.toFixed(0)}`);
  }
}

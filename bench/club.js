// How long a thread takes to become a table on the organiser's page, in every mode that a round can use.

import { readdirSync } from "node:fs";
import { entryOf, fixture, wrapped } from "../tests/e2e/support/entries.js";
import { bodyOf } from "../tests/e2e/support/seal.js";

const MEMBERS = 500;
const PAGES = 20;
/** A tick short of a recording's limit, so that it cannot be refused unseen. */
const IDLE_TICKS = 24 * 60 * 60 * 60 - 1;
const CHATTER = "<p>Well played, everyone. I keep losing it all at level nine, but here is this week's effort.</p>";

/** A referee replays each entry for itself, so one game under many names costs what many such games would. */
const postsOf = (round, recording, count) =>
  Array.from({ length: count }, (_, number) => `${CHATTER}<code>${wrapped(entryOf(round, `Member ${number}`, recording, 2), "<br>\n")}</code>`);

/** A round of the mode, with the longest pinned game that was played under its newest rules. */
async function contestOf(game, mode, { makeRound, verify }) {
  const names = readdirSync("tests/fixtures/recordings").filter((name) => name.startsWith(`${game.id}-${mode.id}`));
  const results = await Promise.all(names.map((name) => verify(fixture(`recordings/${name.replace(".txt", "")}`))));
  for (const result of results.sort((a, b) => b.ticks - a.ticks)) {
    const round = await makeRound({ ...result, name: "Cup", game: game.id, mode: mode.id });
    if (result.completed && `${bodyOf(round).slice(0, 5)}` === `${bodyOf(result.recording).slice(0, 5)}`) return { round, result };
  }
  throw new Error(`No finished game of ${game.name}, ${mode.name} is pinned.`);
}

/** Runs in the page: the time from pressing the button until the table and its post are laid out. */
async function timeCheck() {
  const posted = new Promise((resolve) => new MutationObserver(resolve).observe(document.querySelector("#table-post"), { childList: true }));
  const began = performance.now();
  document.querySelector("#check").click();
  await posted;
  await new Promise((resolve) => setTimeout(resolve));
  document.body.getBoundingClientRect();
  return performance.now() - began;
}

/** Pastes each page in turn, and gives the time that the checks took, by the clock and by the main thread's work. */
async function paste(page, session, round, pages) {
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const worked = async () => 1000 * (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value;
  await page.goto("club.html");
  await page.getByText("Made a contest in another browser?").click();
  await page.locator("#adopt-text").fill(round);
  await page.getByRole("button", { name: "Open that contest" }).click();
  await page.getByText("No entries yet.").waitFor();
  await page.locator("#check").evaluate((button) => button.scrollIntoView({ block: "center" }));
  const time = { clock: 0, work: 0 };
  for (const text of pages) {
    // What the browser spends on taking the paste is not the page's.
    await page.locator("#thread").evaluate((field, value) => ((field.value = value), new Promise((done) => requestAnimationFrame(() => setTimeout(done)))), text);
    const before = await worked();
    time.clock += await page.evaluate(timeCheck);
    time.work += (await worked()) - before;
  }
  return time;
}

/** Throws unless the page has judged every member, in this mode and at this score. */
async function checkTable(page, game, mode, standing) {
  const terms = await page.locator("#round-terms").textContent();
  await page.getByRole("button", { name: `Show all ${MEMBERS} rows` }).click();
  const scores = await page.locator("#table td:nth-child(3)").allTextContents();
  if (!terms.includes(`${game.name}: ${mode.name}`) || scores.length !== MEMBERS || scores.some((it) => it !== standing)) {
    throw new Error(`${game.name}, ${mode.name} gave ${scores.length} rows, from ${scores[0]}. ${terms}`);
  }
}

/** Runs in the page. */
async function timeStandings([round, thread]) {
  const { standings } = await import("./pkg/verify.js");
  await standings(round, "");
  const times = [performance.now()];
  const { rows, refused } = await standings(round, thread, { onProgress: () => times.push(performance.now()) });
  times.push(performance.now());
  const longest = Math.max(...times.slice(1).map((time, index) => time - times[index]));
  return { rows: rows.length, refused: refused.length, total: times.at(-1) - times[0], longest };
}

export async function club(withPage, report) {
  const verifier = await import("../dist/pkg/verify.js");
  const viaStandings = (round, posts) =>
    withPage(async (page) => {
      await page.goto("club.html");
      return page.evaluate(timeStandings, [round, posts.join("\n")]);
    });

  for (const game of (await verifier.internals.core()).roundChoices()) {
    for (const mode of game.choices) {
      const { round, result } = await contestOf(game, mode, verifier);
      const posts = postsOf(round, result.recording, MEMBERS);
      const [{ standing }] = (await verifier.standings(round, posts[0])).rows;
      const timeAs = (count) =>
        withPage(async (page, session) => {
          const size = MEMBERS / count;
          const time = await paste(page, session, round, Array.from({ length: count }, (_, at) => posts.slice(at * size, (at + 1) * size).join("\n")));
          await checkTable(page, game, mode, standing);
          return time;
        });
      const [whole, paged] = [await timeAs(1), await timeAs(PAGES)];
      const idle = await viaStandings(round, postsOf(round, `r1.0.${IDLE_TICKS}..0`, MEMBERS));
      if (idle.refused !== MEMBERS) throw new Error(`${game.name}, ${mode.name} refused only ${idle.refused} idle entries.`);
      const figures = (by) => {
        const [one, many] = [whole[by], paged[by]];
        return `${one.toFixed(0)} ms, as ${PAGES} pages ${many.toFixed(0)} (${(many / one).toFixed(2)}×, ${((many - one) / (PAGES - 1)).toFixed(0)} a page)`;
      };
      report(`${MEMBERS} of ${game.name}, ${mode.name}`, `${figures("clock")}; work ${figures("work")}; idle entries ${idle.total.toFixed(0)} ms`);
    }
  }

  const round = fixture("kept/round");
  const { rows, total, longest } = await viaStandings(round, postsOf(round, fixture("recordings/columns-classic"), 5000));
  if (rows !== 5000) throw new Error(`5000 entries gave ${rows} rows.`);
  report("5000 of Columns, Classic, given to standings", `${total.toFixed(0)} ms, longest slice ${longest.toFixed(0)}`);
}

// How long a thread takes to become a table on the organiser's page, in every mode that a round can use.

import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { entryOf, fixture, wrapped } from "../tests/e2e/support/entries.js";
import { bodyOf } from "../tests/e2e/support/seal.js";

const MEMBERS = 500;
const PAGES = 20;
/** A tick short of a recording's limit, so that it cannot be refused unseen. */
const IDLE_TICKS = 24 * 60 * 60 * 60 - 1;
const CHATTER = "<p>Well played, everyone. I keep losing it all at level nine, but here is this week's effort.</p>";

/** Each recording, posted by a member of its own. */
const postsOf = (round, recordings) =>
  recordings.map((recording, number) => `${CHATTER}<code>${wrapped(entryOf(round, `Member ${number}`, recording, 2), "<br>\n")}</code>`);

/** A different game for each member, so that every page changes the table as a real thread's does. */
function rivalsOf(pinned) {
  const command = ["run", "--quiet", "--package=formats", "--example=rivals", "--", pinned, `${MEMBERS}`];
  return execFileSync("cargo", command, { encoding: "ascii", maxBuffer: Infinity }).trim().split("\n");
}

/** A round of the mode, and games of it like the longest that is pinned under its newest rules. */
async function contestOf(game, mode, { makeRound, verify }) {
  const files = readdirSync("tests/fixtures/recordings").filter((file) => file.startsWith(`${game.id}-${mode.id}`));
  const names = files.map((file) => file.replace(".txt", ""));
  const results = await Promise.all(names.map(async (pinned) => ({ ...(await verify(fixture(`recordings/${pinned}`))), pinned })));
  for (const result of results.sort((a, b) => b.ticks - a.ticks)) {
    const round = await makeRound({ ...result, name: "Cup", game: game.id, mode: mode.id });
    if (result.completed && `${bodyOf(round).slice(0, 5)}` === `${bodyOf(result.recording).slice(0, 5)}`) return { round, games: rivalsOf(result.pinned) };
  }
  throw new Error(`No finished game of ${game.name}, ${mode.name} is pinned.`);
}

/** Runs in the page: the time from pressing the button until all that it changes is laid out. */
async function timeCheck() {
  const results = document.querySelector("#results");
  const shown = new Promise((resolve) => new MutationObserver(() => results.hasAttribute("aria-busy") || resolve()).observe(results, { attributes: true }));
  const began = performance.now();
  document.querySelector("#check").click();
  await shown;
  await new Promise((resolve) => setTimeout(resolve));
  document.body.getBoundingClientRect();
  return performance.now() - began;
}

/** Runs in the page: the time from going to the table's post until it is laid out. */
async function timePost() {
  const began = performance.now();
  document.querySelector("#table-post textarea").focus();
  document.body.getBoundingClientRect();
  return performance.now() - began;
}

/** Runs in the page. */
const afterPainting = (value) => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 0, value)));

/** Pastes each page in turn and goes to the post. Gives the time that took, by the clock and by the main thread's work. */
async function paste(page, session, round, pages) {
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const worked = async () => 1000 * (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value;
  const time = { clock: 0, work: 0 };
  const count = async (act) => {
    // What the browser spends on taking the paste is not the page's.
    await page.evaluate(afterPainting);
    const before = await worked();
    // Playwright's own way to evaluate would add its work to the page's.
    const expression = `(${act})().then(${afterPainting})`;
    time.clock += (await session.send("Runtime.evaluate", { expression, awaitPromise: true })).result.value;
    time.work += (await worked()) - before;
  };
  await page.goto("club.html");
  await page.getByText("Made a contest in another browser?").click();
  await page.locator("#adopt-text").fill(round);
  await page.getByRole("button", { name: "Open that contest" }).click();
  await page.getByText("No entries yet.").waitFor();
  await page.locator("#check").evaluate((button) => button.scrollIntoView({ block: "center" }));
  for (const text of pages) {
    await page.locator("#thread").evaluate((field, value) => void (field.value = value), text);
    await count(timeCheck);
  }
  await count(timePost);
  return time;
}

/** Throws unless the page has these rows, and its post begins with the first. */
async function checkTable(page, rows) {
  const post = await page.locator("#table-post textarea").inputValue();
  await page.getByRole("button", { name: `Show all ${MEMBERS} rows` }).click();
  const shown = await page.locator("#table td").evaluateAll((cells) => cells.filter((it) => it.cellIndex < 3).map((it) => (it.querySelector("bdi") ?? it).textContent));
  if (`${shown}` !== `${rows.flatMap(({ place, name, standing }) => [place, name, standing])}` || !post.includes(`${rows[0].name} `)) {
    throw new Error(`The page's table is not that of standings. It begins ${shown.slice(0, 3)}.`);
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
      const { round, games } = await contestOf(game, mode, verifier);
      const posts = postsOf(round, games);
      const { rows } = await verifier.standings(round, posts.join("\n"));
      const timeAs = (count) =>
        withPage(async (page, session) => {
          const size = MEMBERS / count;
          const time = await paste(page, session, round, Array.from({ length: count }, (_, at) => posts.slice(at * size, (at + 1) * size).join("\n")));
          await checkTable(page, rows);
          return time;
        });
      const [whole, paged] = [await timeAs(1), await timeAs(PAGES)];
      const idle = await viaStandings(round, postsOf(round, Array(MEMBERS).fill(`r1.0.${IDLE_TICKS}..0`)));
      if (idle.refused !== MEMBERS) throw new Error(`${game.name}, ${mode.name} refused only ${idle.refused} idle entries.`);
      const figures = (by) => {
        const [one, many] = [whole[by], paged[by]];
        return `${one.toFixed(0)} ms, as ${PAGES} pages ${many.toFixed(0)} (${(many / one).toFixed(2)}×, ${((many - one) / (PAGES - 1)).toFixed(0)} a page)`;
      };
      report(`${MEMBERS} of ${game.name}, ${mode.name}`, `${figures("clock")}; work ${figures("work")}; idle entries ${idle.total.toFixed(0)} ms`);
    }
  }

  const round = fixture("kept/round");
  const { rows, total, longest } = await viaStandings(round, postsOf(round, Array(5000).fill(fixture("recordings/columns-classic"))));
  if (rows !== 5000) throw new Error(`5000 entries gave ${rows} rows.`);
  report("5000 of Columns, Classic, given to standings", `${total.toFixed(0)} ms, longest slice ${longest.toFixed(0)}`);
}

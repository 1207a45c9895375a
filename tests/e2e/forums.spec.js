// Posts, as real renderers show them. It runs in Node, and opens no page.

import bbob from "@bbob/html";
import html5 from "@bbob/preset-html5";
import { expect, test } from "@playwright/test";
import MarkdownIt from "markdown-it";
import { entryOf, fixture } from "./support/entries.js";

const PLAYER = "https://example.org/arcade(1)/embed.html";
const NAMES = ["Ann", "*a* _b_ ~~c~~", "[url=x]a[/url]", "<b>&amp;</b>", "a|b\\|c\\", `O'Neil "Ace"`, "a--b... (c) +-", ":) 8) :cat: @all", "evil.com", "1. # `x`", "山田 太郎"];
const TITLE = "2. *Rick's* Cup -- (c) :)";

const markdown = new MarkdownIt({ html: true, linkify: true, typographer: true, breaks: true });
const withoutTables = new MarkdownIt({ html: true, linkify: true, breaks: true }).disable("table");
// A forum escapes HTML before it looks for tags.
const bbcode = (post) => bbob(markdown.utils.escapeHtml(post), html5(), { contextFreeTags: ["code"], onlyAllowTags: ["b", "i", "url", "code"] });
const RENDERERS = {
  discourse: (post) => markdown.render(post),
  flarum: (post) => withoutTables.render(post),
  phpbb: bbcode,
};

/** What a reader sees in each element of this name. A tag inside one is left in, to spoil the comparison. */
function seenIn(html, tag) {
  const entities = { amp: "&", lt: "<", gt: ">", quot: '"' };
  const seen = (inner) => inner.replace(/&(\w+);/g, (_, name) => entities[name]).replaceAll("\u2060", "");
  return [...html.matchAll(new RegExp(`<${tag}(?: [^>]*)?>(.*?)</${tag}>`, "gs"))].map(([, inner]) => seen(inner));
}

function tableIn(html) {
  if (html.includes("<table>")) return html.split("<tr>").slice(2).map((row) => seenIn(row, "td").slice(0, 3));
  const [block] = seenIn(html, html.includes("<code>") ? "code" : "pre");
  return block.trim().split("\n").slice(1).map((line) => line.split(/ {2,}/).slice(0, 3));
}

async function contest(names) {
  const { internals, makeRound, standings } = await import("../../dist/pkg/verify.js");
  const round = await makeRound({ name: TITLE, game: "batball", mode: "arcade", seed: 39 });
  // Games that are given up at once score nothing, so that places are both shared and skipped.
  const games = [fixture("recordings/batball-arcade"), "r1.0.0.hI.0"];
  const thread = names.map((name, index) => entryOf(round, name, games[index < 2 ? 0 : 1], 2)).join("\n");
  const referee = await internals.refereeFor(round, thread);
  await internals.judge(referee);
  return { round, thread, rows: referee.ranking().rows, table: referee.table(PLAYER), core: await internals.core(), standings };
}

for (const [forum, render] of Object.entries(RENDERERS)) {
  test(`on ${forum}, a table shows its places, names and links, and an opening post leads to its round`, async () => {
    const { round, rows, table, core, standings } = await contest(NAMES);
    const html = render(table.post(forum).text);
    expect(tableIn(html)).toEqual(NAMES.map((name, index) => [index < 2 ? "1" : "3", name, rows[index].standing]));
    expect(seenIn(html, forum === "phpbb" ? "span" : "strong")).toEqual([TITLE]);
    const links = [...html.matchAll(/<a href="(.*?)"/g)].map(([, link]) => decodeURI(link));
    expect(links).toEqual(rows.map(({ entry }) => `${PLAYER}#entry=${entry}`));
    const labels = forum === "discourse" ? NAMES.map(() => "Watch") : NAMES;
    expect(seenIn(html, "a").map((label) => label.normalize("NFKC"))).toEqual(labels);
    expect((await standings(round, links.join("\n"))).rows).toEqual(rows);

    const link = `${PLAYER}#round=${core.roundFor(round, forum)}`;
    const opening = render(core.openingPost(round, link, forum));
    expect(decodeURI(opening.match(/<a href="(.*?)"/)[1])).toBe(link);
  });

  test(`on ${forum}, no name can end the table's block`, async () => {
    const names = ["[/code][b]a", "[CODE]", "```", "x````y"];
    const html = render((await contest(names)).table.post(forum).text);
    expect(tableIn(html).map(([, name]) => name.normalize("NFKC"))).toEqual(names);
  });
}

test("entries that are posted bare come through smart punctuation and emphasis", async () => {
  const { round, thread, rows, standings } = await contest(NAMES);
  const copied = (html) => html.replace(/<.*?>/g, "");
  expect(copied(markdown.render(thread)).trim()).toBe(thread);

  const old = entryOf(round, "Ann", fixture("recordings/batball-arcade"));
  const tidied = markdown.render(old);
  expect(tidied).toContain("…");
  expect((await standings(round, tidied)).rows).toMatchObject([{ entry: old, score: rows[0].score }]);
});

// The organiser's page, and the same functions in Node.

import { expect } from "@playwright/test";
import { readFileSync, writeFileSync } from "node:fs";
import { expectAccessible } from "./support/axe.js";
import { Club } from "./support/club.js";
import { entryOf, fixture, wrapped } from "./support/entries.js";
import { test } from "./support/site.js";

const ROUND = fixture("kept/round");
const inNode = () => import("../../dist/pkg/verify.js");

test("Node makes a round, judges its thread and verifies a post", async () => {
  const { makeRound, standings, verify } = await inNode();
  expect(await makeRound({ name: "Sprint", game: "scramble" })).not.toBe(await makeRound({ name: "Sprint", game: "scramble" }));
  await expect(makeRound({ name: "Cup", game: "maze", options: { size: 7 } })).rejects.toThrow("Unknown size");
  await expect(makeRound({ game: "maze" })).rejects.toThrow("name must be a string");
  expect(await standings(ROUND, "Nobody came.")).toEqual({ rows: [], refused: [] });
  await expect(standings("Cup", "")).rejects.toThrow("not a Type-In Arcade contest");

  const recording = fixture("recordings/scramble-sprint");
  const { game, mode, options, seed, score, rank } = await verify(recording);
  const round = await makeRound({ name: "Words", game, mode, options, seed });
  const post = `Mine:\n> ${wrapped(entryOf(round, "Ann", recording), "\r\n> ")}`;
  expect(await verify(post)).toMatchObject({ score, recording });
  expect(await standings(round, `${post}\n${fixture("kept/entry")}`)).toMatchObject({
    rows: [{ place: 1, name: "Ann", score, rank, recording, notes: [] }],
    refused: [{ text: fixture("kept/entry"), reason: expect.stringContaining("another contest") }],
  });
});

test("a long thread reports its progress, and lets other things happen meanwhile", async () => {
  const thread = Array.from({ length: 150 }, (_, number) => entryOf(ROUND, `M${number}`)).join("\n");
  const seen = [];
  const { standings } = await inNode();
  // Each look at the clock finds a millisecond gone, however quick the machine.
  const { now } = performance;
  let time = 0;
  performance.now = () => time++;
  const onProgress = (done, total) => setTimeout(() => seen.push([done, total]));
  const { rows } = await standings(ROUND, thread, { onProgress }).finally(() => (performance.now = now));
  expect(rows).toHaveLength(150);
  expect(seen.length).toBeGreaterThan(2);
  expect(seen.every(([done, total], index) => total === 150 && done > (seen[index - 1]?.[0] ?? 0))).toBe(true);
});

test("the front page leads to a form that offers only fair modes, and warns of games that can be learnt", async ({ page }) => {
  await page.goto("./");
  await page.getByRole("link", { name: "Run a contest" }).click();
  await expect(page.getByText("A good choice.")).toBeVisible();
  await page.getByLabel("Game").selectOption("scramble");
  await expect(page.getByLabel("Mode").locator("option")).toHaveText(["Sprint"]);
  await expect(page.getByText("learnt by heart. We recommend Columns or BatBall.")).toBeVisible();
  await expectAccessible(page);
  await page.locator("select[name=minutes]").selectOption("3");
  await page.getByLabel("Name of the contest").fill("<i>[b]Cup");
  const club = new Club(page);
  await club.press("Make the contest");
  expect(await club.post("The opening post", "Link")).toMatch(/embed\.html#round=t1\.\d+\.scramble\.\d\.sprint\.minutes-3\./);
  for (const form of ["Post", "Tag", "Iframe"]) {
    expect(await club.post("The opening post", form)).not.toContain(form === "Post" ? "[b]Cup" : "<i>");
  }
});

test("names stay text on the page and in every form of the table", async ({ page }) => {
  const names = ["<img src=x>&amp;", "[url=x]a[/url]", "*a* | [b](c)", "=1+1", 'a;@b,"c"'];
  const club = new Club(page);
  await club.adopt(ROUND);
  await club.paste(names.map((name) => entryOf(ROUND, name)).join("\n"));
  await expect.poll(() => club.rows()).toEqual(names.map((name) => ["1", name, "719"]));
  await expect(page.locator("main img")).toHaveCount(0);
  await expectAccessible(page);
  await page.getByLabel("Link each row").uncheck();
  await expect.poll(() => club.post("The table to post", "Post")).not.toContain("#entry=");

  const csv = await club.savedTable("CSV");
  expect(csv.name).toBe("winter-cup.csv");
  expect(csv.text).toMatch(/^\ufeff"Place","Name","Score","Notes"\r\n/);
  for (const cell of [`"'=1+1"`, `"a;'@b,""c"""`]) expect(csv.text).toContain(`"1",${cell},"719"`);
  await page.setContent((await club.savedTable("HTML page")).text);
  await expect(page.locator("td:nth-child(2)")).toHaveText(names);
  await expect(page.locator("img")).toHaveCount(0);
});

test("a maze's replays are posted only after its last day, and a paste after that brings a reminder", async ({ page }) => {
  const { makeRound, verify } = await inNode();
  const recording = fixture("recordings/maze-quest");
  const round = await makeRound({ ...(await verify(recording)), name: "Quest", ends: "2030-01-09" });
  const club = new Club(page);
  await page.clock.setFixedTime("2030-01-09T23:59:00Z");
  await club.adopt(round);
  await club.paste(entryOf(round, "Ann", recording));
  await expect(page.getByRole("link", { name: "Watch: Ann" })).toBeVisible();
  const forms = ["Post", "CSV", "HTML page"];
  for (const form of forms) expect(await club.post("The table to post", form)).not.toContain("#entry=");
  await page.clock.setFixedTime("2030-01-10T00:00:00Z");
  await page.reload();
  for (const form of forms) expect(await club.post("The table to post", form)).toContain("#entry=");
  await expect(page.getByText("An entry has no date")).toBeVisible();
  await club.paste(entryOf(round, "Bob", recording));
  await expect(club.news).toContainText("1 new entry. The contest has ended");
});

test("a season adds up its rounds, follows a strike, and goes through a backup", async ({ page, browser, baseURL }) => {
  const { makeRound, verify } = await inNode();
  const recording = fixture("recordings/maze-quest");
  const second = await makeRound({ ...(await verify(recording)), name: "Quest", ends: "2030-01-09" });
  const club = new Club(page);
  for (const [round, entries] of [
    [second, [entryOf(second, "BOB", recording)]],
    [ROUND, [entryOf(ROUND, "Ann"), entryOf(ROUND, "Bob"), entryOf(ROUND, "Cat")]],
  ]) {
    await club.adopt(round);
    await club.paste(entries.join("\n"));
    await page.getByLabel("This contest’s season").fill("Ligue d’hiver > all");
    await club.press("Set the season");
    await expect(page.getByRole("table", { name: "Season" })).toBeVisible();
  }
  await expect(page.getByRole("row", { name: "Cat The same moves as Ann’s earlier entry." })).toBeVisible();
  expect(await club.rows("Season")).toEqual([["1", "Bob", "20"], ["2", "Ann", "10"], ["2", "Cat", "10"]]);
  await club.press("Strike out: Cat");
  const season = [["1", "Bob", "20"], ["2", "Ann", "10"]];
  await expect.poll(() => club.rows("Season")).toEqual(season);
  await club.paste(entryOf(ROUND, "Cat"));
  await expect(club.news).toContainText("No new entries.");

  const address = page.url();
  await page.goto("embed.html#show=data");
  const [backup] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name: "Export everything" }).click()]);
  const other = new Club(await browser.newPage({ baseURL }));
  await other.page.goto("./");
  await other.page.locator("#replay-file").setInputFiles(await backup.path());
  await expect(other.page.getByText(/Imported/)).toBeVisible();
  await other.page.goto(address);
  await expect.poll(() => other.rows("Season")).toEqual(season);
  await other.press("Put back: Cat, 719");
  await expect.poll(() => other.rows()).toHaveLength(3);
  other.page.once("dialog", (dialog) => dialog.accept());
  await other.press("Delete this contest");
  await expect(other.page.locator("#rounds a")).toHaveText(["Quest"]);
  await other.page.close();
});

test("the forum is named once, a long table is fitted to it, and a strike keeps the focus", async ({ page }) => {
  const club = new Club(page);
  await club.adopt(ROUND);
  await page.getByLabel("Your forum").selectOption("Discourse");
  await expect(page.getByText("/raw/123?page=2")).toBeVisible();
  await page.getByLabel("Your forum").selectOption("Discord");
  await club.paste(Array.from({ length: 40 }, (_, number) => entryOf(ROUND, `Member ${number}`)).join("\n"));
  await page.reload();
  expect(await club.post("The opening post", "Post")).toContain(`#round=${ROUND}.discord)`);
  expect((await club.post("The table to post", "Post")).length).toBeLessThanOrEqual(2000);
  await expect(page.getByText(/has room for \d+ of the 40 rows/)).toBeVisible();
  expect((await club.savedTable("Post")).text).toContain("Member 39");

  await club.press("Show all 40 rows");
  await club.press("Strike out: Member 30");
  await expect(page.getByRole("button", { name: "Put back: Member 30" })).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page.getByRole("button", { name: "Strike out: Member 30" })).toBeFocused();
});

test("each page redraws only the rows that it changes, and the post is up to date however it is reached", async ({ page }) => {
  const round = await (await inNode()).makeRound({ name: "Cup", game: "batball", mode: "arcade", seed: 39 });
  const [good, givenUp] = [fixture("recordings/batball-arcade"), "r1.0.0.hI.0"];
  const places = async () => (await club.rows()).map(([place, name]) => `${place} ${name}`);
  const [club, post] = [new Club(page), page.getByRole("textbox", { name: "The table to post" })];
  await club.adopt(round);
  await club.paste(Array.from({ length: 25 }, (_, number) => entryOf(round, `M${number}`, givenUp)).join("\n"));
  const first = await page.locator("#table tbody tr").first().elementHandle();
  await Promise.all([page.waitForEvent("download"), club.press("Export a backup")]);
  await expect(page.getByText("has all your work")).toBeVisible();

  await club.paste([entryOf(round, "Ann", good), entryOf(round, "m1", givenUp)].join("\n"));
  expect(await places()).toEqual(["1 Ann", ...Array.from({ length: 24 }, (_, number) => `2 M${number}`)]);
  expect(await first.evaluate((row) => row.sectionRowIndex)).toBe(1);
  await expect(page.getByRole("row", { name: "Also entered as “m1”" })).toBeVisible();
  await expect(page.getByRole("button", { name: "Show all 26 rows" })).toBeVisible();
  await expect(page.getByText("A backup is due")).toBeVisible();
  await post.scrollIntoViewIfNeeded();
  await expect(post).toHaveValue(/^1 +Ann /m);

  await page.getByLabel("The thread").evaluate((field) => field.scrollIntoView());
  await club.paste(entryOf(round, "Bob", good));
  await expect(club.news).toBeInViewport();
  await expect(post).toHaveValue("");
  await page.locator("#table-post").getByRole("button", { name: "Copy" }).dispatchEvent("click");
  expect(await post.inputValue()).toMatch(/^1 +Bob /m);
});

test("e-mails and pages saved as one file are read, and a file with no entry is named", async ({ page }) => {
  const club = new Club(page);
  await club.adopt(ROUND);
  const base64 = (text) => wrapped(Buffer.from(text).toString("base64"), "\r\n");
  const part = (type, encoding, body) => `--x\r\nContent-Type: ${type}\r\nContent-Transfer-Encoding: ${encoding}\r\n\r\n${body}\r\n`;
  const message = (kind, ...parts) => `MIME-Version: 1.0\r\nContent-Type: multipart/${kind}; boundary=x\r\n\r\n${parts.join("")}--x--\r\n`;
  const files = {
    "1.eml": message("mixed", part("text/plain", "base64", base64(entryOf(ROUND, "Ann"))), part("application/octet-stream; name=entry.txt", "base64", base64(entryOf(ROUND, "Bob")))).replaceAll("\n", ""),
    "2.mhtml": message("related", part("text/html; charset=utf-8", "quoted-printable", wrapped(entryOf(ROUND, "Cy"), "=E2=80=8B=20=\r\n"))),
    "3.html": "<p>Well played!",
  };
  await page.locator("#files").setInputFiles(Object.entries(files).map(([name, text]) => ({ name, mimeType: "", buffer: Buffer.from(text) })));
  await expect.poll(() => club.rows()).toEqual(["Ann", "Bob", "Cy"].map((name) => ["1", name, "719"]));
  await expect(page.locator("#thread-problem")).toHaveText("“3.html” has no entry in it.");
  await page.getByLabel("Link each row").uncheck();
  await expect.poll(() => club.post("The table to post", "Post")).not.toContain("#entry=");
  await expect(page.locator("#thread-problem")).toHaveText("“3.html” has no entry in it.");

  await test.step("a bookmark of a contest that this browser has lost opens once its link is pasted", async () => {
    await page.evaluate(() => localStorage.clear());
    await page.reload();
    await page.getByText("in another browser?").click();
    await page.getByLabel("Its link").fill(ROUND);
    await club.press("Open that contest");
    await expect(page.getByLabel("The thread")).toBeVisible();
  });
});

test("a season that needs a missing dictionary does not hide a round that needs none", async ({ page }) => {
  const club = new Club(page);
  for (const round of [await (await inNode()).makeRound({ name: "Words", game: "scramble" }), ROUND]) {
    await club.adopt(round);
    await page.getByLabel("This contest’s season").fill("League");
    await club.press("Set the season");
  }
  await club.paste(entryOf(ROUND, "Ann"));
  await expect(page.getByRole("table", { name: "Season" }).getByRole("columnheader")).toHaveText(["Place", "Name", "Points", "Winter Cup"]);
  await page.route("**/dictionary.txt", (route) => route.fulfill({ status: 404 }));
  await page.reload();
  await expect(page.getByText("The season cannot be added up. Could not load dictionary.txt")).toBeVisible();
  expect(await club.rows()).toEqual([["1", "Ann", "719"]]);
});

test("when storage refuses, the page says so and still makes the table", async ({ page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  const club = new Club(page);
  await club.adopt(ROUND);
  await club.paste(fixture("kept/entry"));
  await expect.poll(() => club.rows()).toEqual([["1", "Zoë 2", "719"]]);
  await expect(page.getByText("storage is full or blocked")).toBeVisible();
  const huge = test.info().outputPath("all.html");
  writeFileSync(huge, Buffer.alloc(20_000_001));
  await page.locator("#files").setInputFiles(huge);
  await expect(page.getByText("over the limit of 20 MB")).toBeVisible();
});

test("entries that find no room are counted in view, and the page's own backup has them all", async ({ page }) => {
  await page.addInitScript(() => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, value) {
      if (Object.keys(this).filter((it) => it.includes(":entry:")).length >= 10) throw new DOMException("Full", "QuotaExceededError");
      setItem.call(this, key, value);
    };
    navigator.storage.persist = async () => !(window.askedToPersist = true);
  });
  const club = new Club(page);
  await club.adopt(ROUND);
  await club.paste(Array.from({ length: 40 }, (_, number) => entryOf(ROUND, `M${number}`)).join("\n"));
  await expect(club.news).toContainText("could not store 30 entries");
  await expect(page.getByText("storage is full or blocked")).toBeInViewport();
  await expect(page.getByText("A backup is due")).toBeVisible();
  await expect(page.getByText("Safari does after seven days")).toBeVisible();
  expect(await page.evaluate(() => window.askedToPersist)).toBe(true);
  const [file] = await Promise.all([page.waitForEvent("download"), club.press("Export a backup now")]);
  expect(readFileSync(await file.path(), "utf8").match(/:entry:/g)).toHaveLength(40);
  await expect(page.getByText("has all your work")).toBeVisible();
});

test("the page follows another tab that deletes its round, and one that brings it back from a backup", async ({ page, context }) => {
  const [club, other] = [new Club(page), new Club(await context.newPage())];
  await club.adopt(ROUND);
  await club.paste(fixture("kept/entry"));
  const [backup] = await Promise.all([page.waitForEvent("download"), club.press("Export a backup")]);
  await other.page.goto(page.url());
  other.page.once("dialog", (dialog) => dialog.accept());
  await other.press("Delete this contest");
  await expect(page.getByText("“Winter Cup” has been deleted in another tab.")).toBeVisible();
  await expect(page.getByLabel("The thread")).toBeHidden();

  await other.page.goto("./");
  await other.page.locator("#replay-file").setInputFiles(await backup.path());
  await expect(other.page.locator("#not-kept")).toContainText("left out");
  await other.press("Bring back");
  await expect.poll(() => club.rows()).toEqual([["1", "Zoë 2", "719"]]);
});

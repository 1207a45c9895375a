// A club's first evening, on a host that has only FTP: Apache runs the packed program as CGI.

import { chmodSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Account } from "../../hall/support/hosting.js";
import { assertOutOfReach } from "../../hall/support/wire.js";
import { test as base, expect } from "../support/arcade.js";
import { Finger, Keyboard } from "../support/hands.js";
import { PHONE } from "../support/host.js";
import { ending, fixChance, sharedLink } from "../support/journey.js";
import { Owner } from "../support/owner.js";
import { serve } from "../support/players/batball.js";

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from the pattern.
  account: async ({}, use) => {
    const account = new Account();
    await use(account);
    await account.remove();
  },
  /** The owner plays no game, so their browser keeps the real clock. */
  owner: async ({ browser }, use) => {
    const page = await browser.newPage();
    await use(new Owner(page));
    await page.close();
  },
});

test.use({ actionTimeout: 30_000 });

const frontPage = (tags) => `<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">
  <title>The Micro Club</title><h1>The Micro Club</h1><p>We meet on Thursdays.</p>${tags}`;

const news = ({ arcade }) => arcade.menu.getByRole("status");
const namesOn = (page) => page.locator("type-in-arcade-scores").getByRole("rowheader");

/** Leaves a picture in test-results, to be looked at. */
const photograph = (page, name) => page.screenshot({ path: test.info().outputPath(`${name}.png`), fullPage: true });

async function choose(hands, ...names) {
  for (const name of names) await hands.choose(name);
}

/** Plays until the score is over `target`, ends the game, and gives its score. */
async function beat(hands, target) {
  const { arcade } = hands;
  await arcade.advance(60);
  do await serve(hands);
  while ((await arcade.until(({ score, detail }, target) => score > target || detail.waiting, target)).score <= target);
  await hands.pause();
  await choose(hands, "Finish and record the score", "Yes,");
  await ending(arcade);
  return (await arcade.snapshot()).score;
}

/** The page's timers move only with its frames. */
const asTimePasses = (hands, read) => expect.poll(() => hands.arcade.advance(2, 1).then(read), { timeout: 30_000 });

test("an owner uploads one file, and that evening members are trading first place", async ({ account, owner, newProfile }) => {
  const hall = await account.usualHall();
  const home = `${(await account.serve("club.test")).replace("127.0.0.1", "club.test")}/`;
  let ann, zoe, lead;

  await test.step("the owner opens the program, and claims it with the file that it makes", async () => {
    const { page } = owner;
    await page.goto(hall.address.slice(0, -1));
    await expect(page).toHaveURL(hall.address);
    await page.getByRole("link", { name: "Set it up" }).click();
    await owner.press("Make a key");
    hall.ownersKey = (await page.getByLabel("Your new key").inputValue()).replace(/\W/g, "");
    const file = readFileSync(await owner.download("Download the file"));
    await photograph(page, "set-up");
    expect((await hall.asOwner("overview")).status).toBe(403);
    hall.beside("hall-owner.txt", file);
    await owner.press("I have uploaded it");
    await expect(page.getByRole("heading", { name: "To check" })).toBeVisible();
  });

  await test.step("they paste two tags into their front page, and say that members play there", async () => {
    const { page } = owner;
    await page.goto(`${hall.address}#game=batball`);
    await owner.press("Embed this game");
    account.upload("club.test/index.html", frontPage(await page.getByRole("textbox", { name: "Tag" }).inputValue()));
    await page.goto(`${hall.address}club.html#owner`);
    await owner.openTab("Settings");
    await page.getByLabel("The page’s address").fill(home);
    await page.keyboard.press("Enter");
    await expect.poll(async () => (await hall.ask("v1/health")).body.page).toBe(home);
    await photograph(page, "settings");
  });

  await test.step("Ann plays, is asked, and leads", async () => {
    ann = new Keyboard(await newProfile(home));
    await ann.arcade.press("Play");
    await ann.choose("Start");
    lead = await beat(ann, 0);
    await ann.sign("Ann");
    await expect(ann.arcade.menu).toContainText("Send this and your later scores");
    expect((await hall.ask("v1/summary")).body.tables).toEqual([]);
    await ann.choose("Yes, as Ann");
    await expect(news(ann)).toContainText("Number 1");
    await expect(namesOn(ann.page)).toHaveText(["Ann"]);
    await photograph(ann.page, "first-score");
  });

  await test.step("Zoë takes first place, on a phone", async () => {
    zoe = new Finger(await newProfile(home, PHONE));
    await expect(namesOn(zoe.page)).toHaveText(["Ann"]);
    // On this seed her two balls hit one block each, which Ann's three will better on any.
    await fixChance({ addInitScript: (script, seed) => zoe.page.evaluate(script, seed) }, 8);
    await choose(zoe, "Play", "Start");
    lead = await beat(zoe, lead);
    await zoe.sign("Zoë");
    await photograph(zoe.page, "phone-asked");
    await zoe.choose("Yes, as Zoë");
    await expect(news(zoe)).toContainText("Number 1");
    await expect(namesOn(zoe.page)).toHaveText(["Zoë", "Ann"]);
    await photograph(zoe.page, "phone-first");
  });

  await test.step("Ann takes it back, unasked, while the hall is unavailable, and her score arrives later", async () => {
    const database = join(account.home, account.databases()[0]);
    chmodSync(database, 0);
    await ann.choose("Play again");
    lead = await beat(ann, lead);
    await asTimePasses(ann, () => news(ann).textContent()).toContain("will be sent later");
    await photograph(ann.page, "unavailable");
    chmodSync(database, 0o600);
    await asTimePasses(ann, () => news(ann).textContent()).toContain("Number 1");
    await expect(namesOn(ann.page)).toHaveText(["Ann", "Zoë"]);
  });

  await test.step("Zoë finds that in hall.html, watches it on the club's page, and races it", async () => {
    const { page, arcade } = zoe;
    await page.goto(`${hall.address}hall.html`);
    const table = page.getByRole("table", { name: "BatBall: Smooth" });
    await expect(table.getByRole("rowheader")).toContainText(["Ann", "Zoë"]);
    await photograph(page, "phone-hall");
    await table.getByRole("link", { name: "Ann" }).tap();
    await page.waitForURL(`${home}**`);
    await arcade.loaded();
    await asTimePasses(zoe, () => arcade.snapshot()).toMatchObject({ phase: "replay" });
    await photograph(page, "phone-watching");
    await choose(zoe, "Menu", "Play it as a challenge");
    await serve(zoe);
    expect((await arcade.until(({ ghost }) => ghost.score > 0)).ghost.name).toBe("Ann");
    await photograph(page, "phone-racing");
  });

  await test.step("Ann's short link opens for Raj, who has never been here", async () => {
    await ann.choose("Challenge a friend");
    await expect.poll(async () => (await sharedLink(ann.arcade)).replace(/[0-9a-f]+$/, "ID")).toBe(`${home}#type-in-arcade&link=ID`);
    const raj = await newProfile(await sharedLink(ann.arcade));
    await expect(raj.menu).toContainText("by Ann");
    await expect(raj.menu).toContainText(String(lead));
    await photograph(raj.page, "short-link");
  });

  await test.step("the owner hides Ann's row, and her earlier game takes its place", async () => {
    const { page } = owner;
    await owner.openTab("Scores");
    await page.getByRole("button", { name: `Hide: Ann, ${lead}` }).click();
    await expect(page.getByRole("button", { name: "Show it again" })).toBeVisible();
    await photograph(page, "hidden");
    await page.goto(home);
    await expect(namesOn(page)).toHaveText(["Zoë", "Ann"]);
  });

  await test.step("nothing of the data can be fetched, and the key is in no log", async () => {
    await assertOutOfReach(account, [home, ...["/", "./", "../"].map((path) => new URL(path, hall.address).href)], /^(public_html|club\.test)\//);
    expect(account.logs()).toContain("v1/owner/score");
    expect(account.logs().replaceAll("-", "")).not.toContain(hall.ownersKey);
  });
});

// A forum's contest from start to finish, on a plain http site that has only the zip.

import { unzipSync } from "fflate";
import { readFileSync } from "node:fs";
import { Arcade } from "../support/arcade.js";
import { Club } from "../support/club.js";
import { wrapped } from "../support/entries.js";
import { Finger, Keyboard } from "../support/hands.js";
import { expect, PHONE, test } from "../support/host.js";
import { ending, fixChance } from "../support/journey.js";
import { oldPage } from "../support/old-page.js";
import { write } from "../support/package.js";
import { giveUp, scoreOver } from "../support/players/columns.js";

/** Plays the round until the score is over `target`, loses, and gives the score and the post. */
async function enter(hands, name, target) {
  const { arcade } = hands;
  await expect(arcade.element).toContainText("Café Cup");
  await arcade.press("Play");
  await arcade.press("Start");
  await scoreOver(hands, target);
  const { score } = await giveUp(arcade);
  await ending(arcade);
  await hands.choose("Copy my entry");
  await hands.sign(name);
  return { score: `${score}`, post: await arcade.menu.getByRole("textbox", { name: "Paste this in the thread" }).inputValue() };
}

test("a round is posted, three members enter, and the thread becomes a table that can be watched", { tag: "@long" }, async ({ page, site, newProfile }) => {
  const files = Object.entries(unzipSync(readFileSync("dist/type-in-arcade.zip")));
  write(site.folder, Object.fromEntries(files.filter(([name]) => !name.endsWith("/"))));
  const club = new Club(page);
  await fixChance(page, 7);
  await page.goto(`${site.url}type-in-arcade/club.html`);
  await page.getByLabel("Name of the contest").fill("Café Cup");
  await page.getByLabel("Mode").selectOption("Classic");
  await club.press("Make the contest");
  await page.getByLabel("Your forum").selectOption("phpBB");
  const opening = await club.post("The opening post", "Post");
  const [, link] = opening.match(/\[url=(.*?)\]/);
  const tag = await club.post("The opening post", "Tag");
  // The tag brings its own script.
  const article = oldPage(tag).toString("latin1").replace(/<script.*?<\/script>/, "");

  const ann = await enter(new Keyboard(await newProfile(link)), "Ann", 10);
  const zoe = await enter(new Finger(await newProfile(link, PHONE)), "Zoë", 0);
  const cy = await enter(new Keyboard(await newProfile(await site.publish(Buffer.from(article, "latin1")))), "Cy", -1);
  expect(Number(ann.score)).toBeGreaterThan(Number(zoe.score));

  await club.paste(`${opening}\n\nFirst!\n${zoe.post}\n-- \nSent from my phone\n${cy.post.slice(0, -25)}`);
  await expect(club.news).toContainText("1 new entry. 1 entry could not be counted");
  await expect(page.getByRole("listitem").filter({ hasText: "cut short" })).toBeVisible();
  const secondPage = `<blockquote>${wrapped(zoe.post, "<br>\n&gt; ")}</blockquote><p>Ha!<pre>${ann.post}</pre><p>Again: ${cy.post}`;
  await page.locator("#files").setInputFiles({ name: "page2.html", mimeType: "text/html", buffer: Buffer.from(`\ufeff${secondPage}`, "utf16le") });
  const table = [["1", "Ann", ann.score], ["2", "Zoë", zoe.score], ["3", "Cy", cy.score]];
  await expect.poll(() => club.rows()).toEqual(table);

  await page.reload();
  await expect.poll(() => club.rows()).toEqual(table);
  expect(await club.post("The table to post", "Post")).toContain(`[url=${site.url}`);
  const { name, text } = await club.savedTable("HTML page");
  await page.goto(await site.publish(text, encodeURIComponent(name).replaceAll("%", "")));
  await page.getByRole("row", { name: "Zoë" }).getByRole("link", { name: "Watch" }).click();
  const replay = await new Arcade(page).loaded();
  await expect(replay.element).toContainText(/Zoë.*Café Cup|Café Cup.*Zoë/);
  await replay.until(({ score }, final) => score === final, Number(zoe.score), { hz: 5 });
  expect(await replay.snapshot()).toMatchObject({ phase: "replay", game: "columns", seed: 7 });
});

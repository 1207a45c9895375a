// Players' links, on other people's pages and through other people's hands.

import { Arcade } from "../support/arcade.js";
import { fixture } from "../support/entries.js";
import { expect, finishBatBall, modernPage, nth, phaseOf, tag, test } from "../support/host.js";
import { sharedLink } from "../support/journey.js";
import { heard } from "../support/probes.js";
import { snapshot } from "../support/site.js";

/** The strictest kind of router: a fragment is one of its routes, or a missing page. */
const routed = (element) =>
  modernPage(`<main></main><script>
    (onhashchange = () => {
      const main = document.querySelector("main");
      if (!location.hash.startsWith("#/games") || !/^(\\?|$)/.test(location.hash.slice(7))) main.textContent = "Missing page";
      else if (!main.children[0]) main.innerHTML = ${JSON.stringify(element)};
    })();
  </script>`);

async function challengeFrom(arcade) {
  await finishBatBall(arcade);
  await arcade.follow("Done", "Challenge a friend");
  return sharedLink(arcade);
}

const expectChallenge = (arcade) => expect(arcade.menu).toContainText("A challenge!");

test("a challenge keeps the route of a page that is routed by its fragment", async ({ site, arcade, newProfile }) => {
  const address = await site.publish(routed(tag()));
  const link = await challengeFrom(await arcade.open(`${address}#/games`));
  expect(new URL(link).hash).toBe("#/games");
  expect(link).not.toContain("&");
  const friend = await newProfile(link);
  await expectChallenge(friend);
  await friend.press("Leave full screen");
  expect(friend.page.url()).toBe(`${address}#/games`);
});

test("a link too long for a server goes after the route", async ({ site, arcade }) => {
  await arcade.open(`${await site.publish(routed(tag(`replay="${fixture("long/geoglyph-1000-moves")}"`)))}#/games`);
  const tab = await new Arcade(await arcade.openOwnTab()).loaded();
  const opened = await tab.page.evaluate(() => performance.getEntriesByType("navigation")[0].name);
  expect(opened).toMatch(/html#\/games\?type-in-arcade=.{2000}/);
  expect(await tab.call("recording")).toBe(fixture("long/geoglyph-1000-moves"));
});

test("links follow the page's address as it changes, and drop a mere anchor", async ({ embed, page }) => {
  const arcade = await embed(`<h1 id="top">Games</h1>${tag()}`);
  await page.evaluate(() => history.pushState(null, "", "later.html?page=2#top"));
  expect(await challengeFrom(arcade)).toMatch(/later\.html\?page=2#type-in-arcade&challenge=/);
});

test("`links` names another page, and a bad one is reported", async ({ embed, site, page }) => {
  const arcade = await embed(tag(`id="mine" links="arcade/embed.html"`));
  const link = await challengeFrom(arcade);
  expect(link).toContain(`${site.url}arcade/embed.html#`);

  await arcade.call("setAttribute", "links", "javascript:alert(1)");
  expect(await heard(page, "arcade-error")).toEqual([{ code: "bad-attribute", message: expect.stringContaining("links") }]);
  await arcade.follow("Back", "Challenge a friend");
  expect(await sharedLink(arcade)).toContain(`${page.url()}#`);

  for (const file of ["embed.html", "index.html"]) await expectChallenge(await arcade.open(link.replace("embed.html", file)));
});

for (const id of ["", `id="second"`]) {
  test(`a link goes to the element that made it, by its ${id ? "id" : "place"}`, { tag: id ? "@long" : [] }, async ({ embed, page }) => {
    await embed(tag(`game="maze" style="width:400px;float:left"`) + tag(`game="columns" style="width:400px" ${id}`));
    const second = await nth(page, 1).loaded();
    await second.call("start", { seed: 7 });
    await second.keys("ArrowRight");
    const tab = await second.openOwnTab();
    for (let visit = 0; visit < 2; visit++) {
      expect(await (await nth(tab, 1).loaded()).snapshot()).toMatchObject({ game: "columns", seed: 7 });
      expect(await (await nth(tab, 0).loaded()).snapshot()).toMatchObject({ game: "maze", phase: "title" });
      await tab.reload();
    }
  });
}

const ESCAPES = {
  "&amp;": (fragment) => fragment.replaceAll("&", "&amp;"),
  "&amp;amp;": (fragment) => fragment.replaceAll("&", "&amp;amp;"),
  "&#38;": (fragment) => fragment.replaceAll("&", "&#38;"),
  "%26 and %3D": encodeURIComponent,
  "%23 too": (fragment) => encodeURIComponent(`#${fragment}`),
  "both in turn": (fragment) => encodeURIComponent(fragment.replaceAll("&", "&amp;")),
};

test("a link opens on a host's page, the site and embed.html, from a sub-folder, however it was escaped", async ({ site, page }) => {
  const host = await site.publish(modernPage(tag(`game="columns" style="width:400px"`) + tag()));
  for (const [address, start, index] of [[host, "type-in-arcade&element=2&", 1], [`${site.url}arcade/`, "", 0], [`${site.url}arcade/embed.html`, "", 0]]) {
    const arcade = nth(page, index);
    for (const [seed, [escape, apply]] of Object.entries(ESCAPES).entries()) {
      await page.goto(`${address}#${apply(`${start}game=maze&mode=generated&size=16&seed=${seed}`)}`);
      await expect.poll(() => snapshot(arcade.element), `${address}, ${escape}`).toMatchObject({ game: "maze", mode: "generated", seed });
    }
    expect(await heard(page, "arcade-error")).toEqual([]);
    // These pages share their storage, and a card is shown only once.
    await page.evaluate(() => localStorage.clear());
    await arcade.follow("Play", "Start");
    expect(await heard(page, "arcade-start")).toMatchObject([{ options: { size: 16 } }]);
    await page.goto(`${address}#${start}game=maze&size=17`);
    await expect(arcade.message).toContainText("Unknown size “17”");
  }
});

test("an escaped link starts the element that it names, though that is far down the page", async ({ site, page }) => {
  const host = await site.publish(modernPage(`${tag(`game="columns"`)}<div style="height:5000px"></div>${tag()}`));
  await page.goto(`${host}#${encodeURIComponent("type-in-arcade&element=2&game=maze")}`);
  await expect.poll(async () => (await nth(page, 1).snapshot())?.game).toBe("maze");
});

test("a link whose # was escaped into the page's query opens", async ({ site, arcade }) => {
  await arcade.open(`${await site.publish(modernPage(tag()))}?topic=5${encodeURIComponent("#type-in-arcade&game=maze")}`);
  expect([(await arcade.snapshot()).game, await phaseOf(arcade)]).toEqual(["maze", "title"]);
});

test("leaving an exhibit changes only the fragment, wherever the page's <base> points", async ({ site, page }) => {
  for (const base of [`${site.url}elsewhere/`, site.url.replace("host.test", "files.test")]) {
    const address = `${await site.publish(modernPage(`<base href="${base}">${tag()}`))}?topic=5#type-in-arcade&game=batball`;
    await page.goto(`${address}&inside`);
    await page.getByRole("button", { name: "Back", exact: true }).click();
    await expect(page).toHaveURL(address);
  }
});

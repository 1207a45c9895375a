// Players' links, on other people's pages and through other people's hands.

import { Arcade } from "../support/arcade.js";
import { expect, finishBatBall, modernPage, nth, phaseOf, tag, test } from "../support/host.js";
import { heard } from "../support/probes.js";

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
  await arcade.press("Done", "Challenge a friend");
  return arcade.menu.getByRole("textbox").inputValue();
}

async function ownTabOf(arcade) {
  const opened = arcade.page.context().waitForEvent("page");
  await arcade.press("Open in its own tab");
  return opened;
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
  await arcade.open(`${await site.publish(routed(tag()))}#/games`);
  await arcade.call("start", { game: "maze", seed: 7 });
  await arcade.element.evaluate(async (element) => {
    const picture = element.shadowRoot.querySelector(".picture");
    for (let press = 0; press < 3000; press++) {
      const code = ["ArrowLeft", "ArrowUp", "ArrowRight", "ArrowDown"][press % 4];
      for (const type of ["keydown", "keyup"]) {
        picture.dispatchEvent(new KeyboardEvent(type, { code, key: code, bubbles: true }));
        await window.frameClock.step(30);
      }
    }
  });
  const before = await arcade.snapshot();
  const tab = await new Arcade(await ownTabOf(arcade)).loaded();
  const opened = await tab.page.evaluate(() => performance.getEntriesByType("navigation")[0].name);
  expect(opened).toMatch(/html#\/games\?type-in-arcade=game%3Dmaze.{2000}/);
  expect(await tab.snapshot()).toEqual(before);
});

test("links follow the page's address as it changes, and drop a mere anchor", async ({ embed, page }) => {
  const arcade = await embed(`<h1 id="top">Games</h1>${tag()}`);
  await page.evaluate(() => history.pushState(null, "", "later.html?page=2#top"));
  expect(await challengeFrom(arcade)).toMatch(/later\.html\?page=2#type-in-arcade&challenge=/);
});

test("`links` names another page, and a bad one is reported", async ({ embed, site, page, newProfile }) => {
  const arcade = await embed(tag(`id="mine" links="arcade/embed.html"`));
  const link = await challengeFrom(arcade);
  expect(link).toContain(`${site.url}arcade/embed.html#`);
  await expectChallenge(await newProfile(link));
  await expectChallenge(await newProfile(link.replace("embed.html", "index.html")));

  await arcade.call("setAttribute", "links", "javascript:alert(1)");
  expect(await heard(page, "arcade-error")).toEqual([{ code: "bad-attribute", message: expect.stringContaining("links") }]);
  await arcade.press("Back", "Challenge a friend");
  expect(await arcade.menu.getByRole("textbox").inputValue()).toContain(`${page.url()}#`);
});

for (const id of ["", `id="second"`]) {
  test(`a link goes to the element that made it, by its ${id ? "id" : "place"}`, async ({ embed, page }) => {
    await embed(tag(`game="maze" style="width:400px;float:left"`) + tag(`game="columns" style="width:400px" ${id}`));
    const second = await nth(page, 1).loaded();
    await second.call("start", { seed: 7 });
    await second.keys("ArrowRight");
    const tab = await ownTabOf(second);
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

for (const [escape, apply] of Object.entries(ESCAPES)) {
  test(`a link escaped with ${escape} opens on a host's page, the site and embed.html`, async ({ site, page }) => {
    const wanted = "game=maze&mode=generated&size=16&seed=42";
    const host = await site.publish(modernPage(tag(`game="columns" style="width:400px"`) + tag()));
    const links = [
      [`${host}#${apply(`type-in-arcade&element=2&${wanted}`)}`, 1],
      [`${site.url}arcade/#${apply(wanted)}`, 0],
      [`${site.url}arcade/embed.html#${apply(wanted)}`, 0],
    ];
    for (const [link, index] of links) {
      const arcade = await nth(page, index).open(link);
      expect(await arcade.snapshot(), link).toMatchObject({ game: "maze", mode: "generated", seed: 42 });
      expect(await heard(page, "arcade-error")).toEqual([]);
    }
  });
}

test("a link whose # was escaped into the page's query opens", async ({ site, arcade }) => {
  await arcade.open(`${await site.publish(modernPage(tag()))}?topic=5${encodeURIComponent("#type-in-arcade&game=maze")}`);
  expect([(await arcade.snapshot()).game, await phaseOf(arcade)]).toEqual(["maze", "title"]);
});

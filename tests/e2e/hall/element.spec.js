// The element on somebody else's page, with the real hall on another origin.

import { hallFixture } from "../support/hall.js";
import { test as base, expect, finishBatBall, modernPage, tag } from "../support/host.js";
import { Keyboard } from "../support/hands.js";
import { expectWholeNews } from "../support/in-view.js";
import { ending, sharedLink } from "../support/journey.js";
import { giveUp, scoreOver } from "../support/players/columns.js";

const test = base.extend({ hall: hallFixture });

const withHall = (hall) => tag(`game="batball" hall="${hall.address}"`);
const news = (arcade) => arcade.menu.getByRole("status");
const names = async (hall) => (await hall.ask("v1/scores?table=batball/arcade")).body.rows.map((row) => row.name);

/** The client finds a failure's cause by a timer, and the page's clock moves only when it is told to. */
const newsInTime = (arcade) => async () => {
  await arcade.advance(4);
  return news(arcade).textContent();
};

/** Plays a game on a seed of nobody's choosing, and gives its score a name. */
async function playAs(arcade, name) {
  await finishBatBall(arcade, null);
  await arcade.menu.getByRole("textbox").fill(name);
  await arcade.follow("Done");
  await arcade.ready();
}

test("a score is sent after a yes, and is then in Everyone's table, to be watched", async ({ embed, hall, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const arcade = await embed(withHall(hall));
  await playAs(arcade, "<b>Zoë");
  expect(await names(hall)).toEqual([]);

  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route("**/v1/scores", (route) => held.then(() => route.continue()));
  await arcade.press("Yes, as <b>Zoë");
  await expect(news(arcade)).toContainText("Sending");
  const before = await arcade.button("Play again").boundingBox();
  release();
  await expect(news(arcade)).toContainText("Number 1");
  expect(await arcade.button("Play again").boundingBox()).toEqual(before);

  const { id } = (await hall.ask("v1/scores?table=batball/arcade")).body.rows[0];
  expect(await arcade.call("sendScore", "<b>Zoë")).toEqual({ id, place: 1 });
  await expect(arcade.call("sendScore", "")).rejects.toThrow("1 to 20 characters");

  await arcade.press("High scores", "Everyone");
  await expect(arcade.menu.locator(".score.own")).toContainText("1. <b>Zoë");
  await arcade.press("1. <b>Zoë");
  await expect.poll(async () => (await arcade.snapshot()).phase).toBe("replay");
});

test("the fullest ending shows its small print and all of the hall's news, at every size", { tag: "@long" }, async ({ arcade, hall, page }) => {
  // Its game is Cascade. The hall would refuse a day that is so far off.
  await page.addInitScript(() => (Date.now = () => Date.parse("2030-01-01T12:00Z")));
  const row = (place, name) => ({ id: "5f0c", place, name, standing: "115877" });
  const json = { id: "5f0c", row: row(12, "Zoë"), next: row(11, "Bartholomew Longname") };
  await page.route("**/v1/scores", (route) => route.fulfill({ json, headers: { "Type-In-Arcade-Hall": "1" } }));
  const keyboard = new Keyboard(arcade);
  async function playOver(score) {
    await scoreOver(keyboard, score);
    await giveUp(arcade);
    await ending(arcade);
  }
  await arcade.open(`${hall.address}#game=columns&mode=arcade`);
  await arcade.follow("Play", "Start");
  await playOver(0);
  await keyboard.sign("ANN");
  await arcade.follow("Yes, as ANN");
  await expect(news(arcade)).toContainText("Next to catch");
  await expectWholeNews(arcade, "Free play");

  const { score } = await arcade.snapshot();
  await arcade.call("start", { game: "columns", mode: "arcade", seed: "daily" });
  await playOver(score);
  await expect(arcade.menu).toContainText(/A new best!.*The next game.*Next to catch/s);
  await expectWholeNews(arcade, "Today's game");
});

test("a score waits through a reload for a hall that is down", async ({ embed, hall }) => {
  const arcade = await embed(withHall(hall));
  await hall.stop();
  await playAs(arcade, "Zoë");
  await arcade.press("Yes, as Zoë");
  await expect.poll(newsInTime(arcade)).toContain("cannot be reached");
  await hall.start();
  await arcade.reload();
  await expect.poll(() => names(hall)).toEqual(["Zoë"]);
});

test("a challenge is a short link to the owner's page, and carries its ghost", async ({ embed, hall, newProfile, site }) => {
  const home = await site.publish(modernPage(withHall(hall)));
  await hall.asOwner("settings", { page: home });
  const arcade = await embed(withHall(hall));
  await playAs(arcade, "Zoë");
  await arcade.press("Yes, as Zoë", "Challenge a friend");
  const link = await sharedLink(arcade);
  expect(link.replace(/[0-9a-f]+$/, "ID")).toBe(`${home}#type-in-arcade&link=ID`);

  const friend = await newProfile(link);
  await expect(friend.menu).toContainText("by Zoë");
  await friend.follow("Play", "Start");
  expect((await friend.snapshot()).ghost).toMatchObject({ name: "Zoë" });
});

test("a page whose policy blocks the hall says so, and plays on", async ({ arcade, hall, site }) => {
  const policy = `<meta http-equiv="Content-Security-Policy" content="connect-src 'self'">`;
  await arcade.open(await site.publish(modernPage(withHall(hall)).replace("<title>", `${policy}<title>`)));
  await playAs(arcade, "Zoë");
  await arcade.press("Yes, as Zoë");
  await expect.poll(newsInTime(arcade)).toContain("security policy");
  await arcade.press("Play again");
  expect((await arcade.snapshot()).phase).toBe("playing");
});

test("without a hall nothing is asked of one, and giving it one loses no game", async ({ embed, hall, page, site }) => {
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  const arcade = await embed(tag(`game="batball"`));
  await playAs(arcade, "Zoë");
  await expect(arcade.call("sendScore", "Zoë")).rejects.toThrow("no hall");
  await arcade.press("High scores");
  await expect(arcade.button("Everyone")).toHaveCount(0);
  expect(asked.filter((url) => !url.startsWith(site.url) || url.includes("v1/"))).toEqual([]);

  await arcade.evaluate((element, address) => element.setAttribute("hall", address), hall.address.slice(0, -1));
  expect(await arcade.call("sendScore", "Zoë")).toMatchObject({ place: 1 });
});

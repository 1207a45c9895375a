import { PNG } from "pngjs";
import { nearTheEnd } from "../support/endings.js";
import { announced, download, ending, expect, openHostPage, picture, storage, test, upload } from "../support/journey.js";
import { makeMove, settled } from "../support/players/geoglyph.js";

const HINT_BUTTON = [197, 166];
const OPTIONS_BUTTON = [263, 166];

async function begin(arcade) {
  await arcade.open("#game=geoglyph&seed=3");
  await arcade.press("Play No Pressure");
  await settled(arcade);
}

test("play a level by mouse, take a hint, open Options, reload and resume to the same board", async ({ arcade, mouse }) => {
  await begin(arcade);
  let now;
  for (let move = 0; now?.level !== 2; move++) now = await makeMove(mouse, { drag: move % 2 === 1 });
  expect(now.score).toBeGreaterThanOrEqual(64);

  await mouse.tap(HINT_BUTTON);
  const { score, level, detail } = await settled(arcade);
  expect(score).toBe(now.score - 5);
  await expect(announced(arcade)).toContainText(/Hint: .+ [A-H][1-8] to [A-H][1-8]/);

  await mouse.tap(OPTIONS_BUTTON);
  await expect(arcade.heading).toHaveText("Options");
  await mouse.set(/^Auto hint (On|Off)/, "On");

  await arcade.reload();
  await arcade.press("Resume saved game");
  expect(await settled(arcade)).toMatchObject({ phase: "playing", score, level, detail: { board: detail.board, bar: detail.bar } });
  await makeMove(mouse);
  await mouse.tap(OPTIONS_BUTTON);
  await expect(arcade.button("Auto hint On")).toBeVisible();
});

test("Blast, from its last move to the score table", async ({ arcade, mouse }) => {
  await arcade.open(nearTheEnd("geoglyph-blast"));
  const before = await settled(arcade);
  expect(before).toMatchObject({ mode: "blast", detail: { moves: 1 } });

  const { score, detail } = await makeMove(mouse, { drag: true });
  expect(detail).toMatchObject({ moves: 0, powers: [] });
  await ending(arcade);
  await mouse.sign("ABA");
  await expect(arcade.menu).toContainText("ABA");
  expect(await arcade.call("scores")).toMatchObject([{ name: "ABA", score }]);
});

test.describe("a player's own glyphs", () => {
  /** Starts a game, and loads the template with its glyphs upside down. Gives the picture before. */
  async function loadOwnGlyphs(arcade) {
    await begin(arcade);
    await arcade.advance(120);
    const standard = await picture(arcade);
    await arcade.press("Menu", "Options", "Your own glyphs");
    const { name, content } = await download(arcade, "Download a template");
    const template = PNG.sync.read(content);
    expect([name, template.width, template.height]).toEqual(["glyphs.png", 96, 8]);
    const redrawn = new PNG({ width: 96, height: 8 });
    for (let row = 0; row < 8; row++) PNG.bitblt(template, redrawn, 0, row, 96, 1, 0, 7 - row);
    await upload(arcade, "Open a file", "mine.png", PNG.sync.write(redrawn));
    await expect(arcade.message).toHaveText("Imported.");
    return standard;
  }

  async function backToTheBoard(arcade, ...buttons) {
    await arcade.press(...buttons);
    await arcade.advance(120);
    return picture(arcade);
  }

  test("are drawn from the template, kept over a reload, and can be put away", async ({ arcade }) => {
    const standard = await loadOwnGlyphs(arcade);
    const own = await backToTheBoard(arcade, "Back", "Back", "Resume");
    expect(own).not.toBe(standard);

    await arcade.reload();
    expect(await backToTheBoard(arcade, "Play No Pressure")).toBe(own);
    await arcade.press("Menu", "Options", "Your own glyphs", "Use the standard ones");
    expect(await backToTheBoard(arcade, "Back", "Back", "Back", "Resume")).toBe(standard);
  });

  test("stay when a file of the wrong size, the wrong type or over 1 MB is refused", async ({ arcade, page }) => {
    await loadOwnGlyphs(arcade);
    const own = await backToTheBoard(arcade, "Back", "Back", "Resume");
    await arcade.press("Menu", "Options", "Your own glyphs");
    const kept = await storage(page);
    const blank = (width, height) => PNG.sync.write(new PNG({ width, height }));
    for (const [content, reason] of [
      [blank(100, 10), "100×10 pixels. It must be 96×8"],
      ["A shopping list", "not a picture"],
      [Buffer.concat([blank(96, 8), Buffer.alloc(1 << 20)]), "over the limit of 1 MB"],
      [blank(96, 8), "Glyph 1 is blank"],
    ]) {
      await upload(arcade, "Open a file", "wrong.png", content);
      await expect(arcade.message).toContainText(reason);
    }
    expect(await storage(page)).toEqual(kept);
    expect(await backToTheBoard(arcade, "Back", "Back", "Back", "Resume")).toBe(own);
  });
});

test("the site's tab icon follows the board, and goes back afterwards", async ({ arcade, mouse, page }) => {
  const icon = page.locator("link[rel=icon]");
  await begin(arcade);
  await expect(icon).toHaveAttribute("href", /^data:image\/png/);
  const first = await icon.getAttribute("href");
  await makeMove(mouse);
  await arcade.advance(30);
  await expect(icon).not.toHaveAttribute("href", first);
  await arcade.press("Menu", "Leave to the title");
  await expect(icon).toHaveAttribute("href", /icon\.png$/);
});

test("an embed leaves its page's tab icon alone", async ({ arcade, mouse, page }) => {
  await openHostPage(arcade, '<type-in-arcade game="geoglyph" seed="3"></type-in-arcade>');
  await arcade.press("Play No Pressure");
  await makeMove(mouse);
  await expect(page.locator("link[rel=icon]")).toHaveAttribute("href", "data:,host");
});

import { decode, encode } from "fast-png";
import { download, expect, test, upload } from "../support/journey.js";
import { makeMove, settled } from "../support/players/geoglyph.js";
import { canvasOf, stored } from "../support/probes.js";

async function begin(arcade) {
  await arcade.open("#game=geoglyph&seed=3");
  await arcade.follow("Play No Pressure", "Start");
  await settled(arcade);
}

test("a player's own glyphs are drawn from the template, and stay when a wrong file is refused", async ({ arcade, page }) => {
  async function boardAfter(...buttons) {
    await arcade.follow(...buttons);
    await arcade.advance(120);
    return canvasOf(arcade);
  }
  await begin(arcade);
  const standard = await boardAfter();
  await arcade.follow("Menu", "Options", "Your own glyphs");
  const { name, content } = await download(arcade, "Download a template");
  const template = decode(content);
  expect([name, template.width, template.height]).toEqual(["glyphs.png", 96, 8]);
  const rowSize = template.data.length / 8;
  const rows = Array.from({ length: 8 }, (_, row) => template.data.subarray(row * rowSize, (row + 1) * rowSize));
  const upsideDown = { ...template, data: Buffer.concat(rows.reverse()) };
  await upload(arcade, "Open a file", "mine.png", encode(upsideDown));
  await expect(arcade.message).toHaveText("Imported.");
  const own = await boardAfter("Back", "Back", "Resume");
  expect(own).not.toBe(standard);

  await arcade.follow("Menu", "Options", "Your own glyphs");
  const kept = await stored(page);
  const blank = (width, height) => encode({ width, height, data: new Uint8Array(4 * width * height) });
  for (const [content, reason] of [
    [blank(100, 10), "100×10 pixels. It must be 96×8"],
    ["A shopping list", "not a picture"],
    [Buffer.concat([blank(96, 8), Buffer.alloc(1 << 20)]), "over the limit of 1 MB"],
  ]) {
    await upload(arcade, "Open a file", "wrong.png", content);
    await expect(arcade.message).toContainText(reason);
  }
  expect(await stored(page)).toEqual(kept);
  expect(await boardAfter("Back", "Back", "Back", "Resume")).toBe(own);
});

test("the site's tab icon follows the board, and goes back afterwards", async ({ arcade, mouse, page }) => {
  const icon = page.locator("link[rel=icon]");
  await begin(arcade);
  await expect(icon).toHaveAttribute("href", /^data:image\/png/);
  const first = await icon.getAttribute("href");
  await makeMove(mouse);
  await arcade.advance(30);
  await expect(icon).not.toHaveAttribute("href", first);
  await arcade.follow("Menu", "Leave to the title");
  await expect(icon).toHaveAttribute("href", /icon\.png$/);
});

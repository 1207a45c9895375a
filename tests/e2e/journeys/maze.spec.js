import { readFileSync } from "node:fs";
import { announced, download, expect, sharedLink, test, upload } from "../support/journey.js";

const PRINTED = readFileSync(new URL("../../../src/games/maze/rules/src/common/maze-as-printed.hex", import.meta.url), "ascii");
const TOOLS = ["Draw", "Dig", "Move", "Zoom", "Undo", "Line", "Blank", "1984", "Random", "File", "Share", "Play"];

const useTool = (mouse, name) => mouse.tap([44, 20 + 16 * TOOLS.indexOf(name)]);
/** A corner between the cells of a 16 × 16 maze in the editor. */
const corner = (x, y) => [112 + 8 * x, 28 + 8 * y];

async function exported(mouse) {
  await useTool(mouse, "File");
  const { content } = await download(mouse.arcade, "Export as a file");
  return content.toString();
}

test("a maze is painted by mouse and shared; a file replaces it; and pasting brings it back", async ({ arcade, mouse, page }) => {
  await arcade.open("embed.html#game=maze&mode=custom");
  await arcade.press("Play", "Start");
  // The third press leaves a 16 × 16 maze with no walls but its rim.
  for (let press = 0; press < 3; press++) await useTool(mouse, "Blank");
  await mouse.drag([corner(1, 0), corner(1, 3)]);
  await mouse.drag([corner(2, 16), corner(2, 1)]);
  await expect(announced(arcade)).toContainText("Shortest way 36");
  await useTool(mouse, "Share");
  expect((await sharedLink(arcade)).split("#")).toEqual([page.url().split("#")[0], expect.stringContaining("maze")]);
  await arcade.follow("Back");
  const painted = await exported(mouse);

  await upload(arcade, "Open a file", "1984.hex", PRINTED.replaceAll("\n", "\r\n"));
  await expect(arcade.message).toHaveText("Imported.");
  expect(await exported(mouse)).toBe(PRINTED);

  await arcade.menu.getByRole("textbox").fill(painted);
  await arcade.press("Import what is pasted");
  await expect(announced(arcade)).toContainText("Shortest way 36");
});

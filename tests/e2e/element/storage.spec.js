import { writeFileSync } from "node:fs";
import { Arcade } from "../support/arcade.js";
import { expect, finishBatBall, phaseOf, tag, test } from "../support/host.js";
import { download, upload } from "../support/journey.js";
import { heard, stored } from "../support/probes.js";

const BATBALL = tag(`game="batball"`);

const exportAll = async (arcade) => (await download(arcade, "Export everything")).content.toString();
const importFile = (arcade, content) => upload(arcade, "Import a file", "backup.txt", content);

/** From the name entry at a game's end to the "Your data" dialog. */
const openData = (arcade) => arcade.follow("Done", "Your data");

/** To the last character: it grows one value, as a new key would leave room for a record to grow. */
function fillStorage() {
  for (let size = 1 << 22, length = 0; size >= 1; ) {
    try {
      localStorage.setItem("host", "x".repeat(length + size));
      length += size;
    } catch {
      size >>= 1;
    }
  }
}

test("blocked storage gives a message; play goes on, and the score can be exported", async ({ embed, page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied for this document.", "SecurityError");
      },
    });
  });
  const arcade = await embed(BATBALL);
  await expect(arcade.message).toContainText("storage is blocked");
  expect((await heard(page, "arcade-error")).map(({ code }) => code)).toEqual(["storage"]);
  const { score } = await finishBatBall(arcade);
  await expect(arcade.element).toContainText("Not saving");
  expect(await arcade.call("scores")).toMatchObject([{ score }]);
  await openData(arcade);
  expect(await exportAll(arcade)).toContain("score:batball/arcade");
});

test("full storage gives a message; play goes on, and nothing is lost", { tag: "@long" }, async ({ embed, page }) => {
  const arcade = await embed(BATBALL);
  await finishBatBall(arcade);
  await page.evaluate(fillStorage);
  const ours = () => page.evaluate(() => [localStorage.length, Object.entries(localStorage).filter(([key]) => !key.startsWith("host")).sort()]);
  const before = await ours();
  await arcade.call("start");
  await arcade.keys("Space");
  await expect(arcade.message).toContainText("storage is full");
  expect(await phaseOf(arcade)).toBe("playing");
  await finishBatBall(arcade, 8);
  expect(await arcade.call("scores")).toHaveLength(2);
  expect(await ours()).toEqual(before);
  await openData(arcade);
  expect((await exportAll(arcade)).match(/score:batball/g)).toHaveLength(2);
});

test("closing the tab mid-game loses nothing", async ({ playing, page, context }) => {
  const arcade = await playing("columns");
  await arcade.keys(["ArrowLeft", "ArrowDown"]);
  await arcade.advance(100);
  await arcade.keys(["ArrowRight", "ArrowUp"]);
  await arcade.advance(17);
  const before = await arcade.snapshot();
  // Open first, so that it can tell when the other tab's last write has arrived.
  const later = await new Arcade(await context.newPage()).open(page.url());
  const earlier = await stored(later.page);
  await page.close({ runBeforeUnload: true });
  await expect.poll(() => stored(later.page)).not.toEqual(earlier);
  await later.reload();
  await later.follow("Resume saved game");
  expect(await later.snapshot()).toEqual(before);
});

test("two tabs keep both their scores, a stale one catches up, and the host's keys are left alone", async ({ embed, page, context }) => {
  const one = await embed(`<script>localStorage.score = "the host's"</script>${BATBALL}`);
  const two = await new Arcade(await context.newPage()).open(page.url());
  // A write reaches another tab a little later.
  const inStep = () => expect(async () => expect(await stored(page)).toEqual(await stored(two.page))).toPass({ intervals: [30] });
  await finishBatBall(one, 1);
  await finishBatBall(two, 2);
  await one.keys(["A", "Enter"]);
  await two.keys(["B", "Enter"]);
  for (const tab of [one, two]) {
    await expect.poll(async () => (await tab.call("scores")).map(({ name, seed }) => name + seed).sort()).toEqual(["A1", "B2"]);
  }

  await one.call("start", { game: "columns", seed: 5 });
  await one.keys("ArrowLeft");
  await one.call("pause");
  await inStep();
  await two.call("setAttribute", "game", "columns");
  await two.follow("Resume saved game");
  await two.advance(100);
  await two.keys(["ArrowRight", "ArrowDown"]);
  await two.call("pause");
  await inStep();
  await one.follow("Resume");
  expect(await one.call("recording")).toBe(await two.call("recording"));

  const { score, ...ours } = await stored(page);
  expect(score).toBe("the host's");
  expect(new Set(Object.keys(ours).map((key) => key.split(":")[0]))).toEqual(new Set(["type-in-arcade"]));
});

test("an exported file is imported, without turning on a muted element's sound, and an oversized one is refused", async ({ embed, page }) => {
  const arcade = await embed(tag(`game="batball" muted`));
  const { score } = await finishBatBall(arcade);
  await openData(arcade);
  const backup = await exportAll(arcade);
  await page.evaluate(() => localStorage.clear());

  const huge = test.info().outputPath("huge.txt");
  writeFileSync(huge, backup.padEnd(12 * 2 ** 20 + 1));
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), arcade.press("Import a file")]);
  await chooser.setFiles(huge);
  await expect(arcade.message).toContainText("over the limit of 12 MB");
  expect(await stored(page)).toEqual({});

  await importFile(arcade, backup);
  await expect(arcade.message).toContainText("Imported");
  expect(await arcade.call("scores")).toMatchObject([{ score }]);
  await expect(arcade.element.getByRole("button", { name: /sound/ })).toHaveAccessibleName("Turn sound on");
});

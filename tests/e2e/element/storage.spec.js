import { readFile } from "node:fs/promises";
import { Arcade } from "../support/arcade.js";
import { detailOf, expect, finishBatBall, phaseOf, tag, test } from "../support/host.js";
import { heard, stored } from "../support/probes.js";

const BATBALL = tag(`game="batball"`);

async function exportAll(arcade) {
  const download = arcade.page.waitForEvent("download");
  await arcade.press("Export everything");
  return readFile(await (await download).path(), "utf8");
}

async function importFile(arcade, content) {
  const chooser = arcade.page.waitForEvent("filechooser");
  await arcade.press("Import a file");
  await (await chooser).setFiles({ name: "backup.txt", mimeType: "text/plain", buffer: Buffer.from(content) });
}

/** From the name entry at a game's end to the "Your data" dialog. */
const openData = (arcade) => arcade.press("Done", "Leave to the title", "More", "Your data");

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

test("full storage gives a message; play goes on, and nothing is lost", async ({ embed, page }) => {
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

test("damaged and newer records are reported and kept, and the rest still count", async ({ embed, page }) => {
  const arcade = await embed(BATBALL);
  const { score } = await finishBatBall(arcade);
  const [key, good] = Object.entries(await stored(page)).find(([key]) => key.includes(":score:"));
  const faulty = {
    [key.replace(/\d+$/, "1")]: good.slice(0, -12),
    [key.replace(/\d+$/, "2")]: good.replace(/^s2/, "s99"),
    // A sound seal round a body that makes no sense here.
    "type-in-arcade:setting:all.crt": good,
    "type-in-arcade:setting:all.volume": good.slice(0, -12),
    "type-in-arcade:save:batball:3": `{"score":1e999}`,
  };
  await page.evaluate((faulty) => Object.assign(localStorage, faulty) && undefined, faulty);
  await arcade.reload();
  await expect(arcade.message).toContainText("cannot be read, and is left as it is");
  expect(await arcade.call("scores")).toMatchObject([{ score }]);
  await arcade.press("More", "Options", "Volume");
  await finishBatBall(arcade, 8);
  expect(await arcade.call("scores")).toHaveLength(2);
  expect(await stored(page)).toMatchObject(faulty);
});

test("every key is under our prefix, and the host's are left alone", async ({ embed, page }) => {
  const arcade = await embed(`<script>localStorage.score = "the host's"</script>${BATBALL}`);
  await finishBatBall(arcade);
  await arcade.press("Done");
  const { score, ...ours } = await stored(page);
  expect(score).toBe("the host's");
  expect(new Set(Object.keys(ours).map((key) => key.split(":")[0]))).toEqual(new Set(["type-in-arcade"]));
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
  await later.press("Resume saved game");
  expect(await later.snapshot()).toEqual(before);
});

test("two tabs that each finish a game keep both scores", async ({ embed, page, context }) => {
  const one = await embed(BATBALL);
  const two = await new Arcade(await context.newPage()).open(page.url());
  await finishBatBall(one, 1);
  await finishBatBall(two, 2);
  await one.keys(["A", "Enter"]);
  await two.keys(["B", "Enter"]);
  for (const tab of [one, two]) {
    await tab.reload();
    await expect.poll(async () => (await tab.call("scores")).map(({ name, seed }) => name + seed).sort()).toEqual(["A1", "B2"]);
  }
});

test("an export takes scores and saves elsewhere, where importing merges and never deletes", async ({ embed, page, newProfile }) => {
  const here = await embed(BATBALL);
  await finishBatBall(here, 1);
  await here.call("start", { seed: 3 });
  await here.keys("Space", 30);
  const saved = await detailOf(here);
  await here.press("Menu", "Your data");
  const backup = await exportAll(here);

  const there = await newProfile(page.url());
  await finishBatBall(there, 2);
  await openData(there);
  await importFile(there, backup);
  await expect(there.message).toContainText("Records added: 2");
  await importFile(there, backup.replaceAll("\n", "\r\n"));
  await expect(there.message).toContainText("Records added: 0");
  await there.reload();
  expect((await there.call("scores")).map(({ seed }) => seed).sort()).toEqual([1, 2]);
  await there.press("Resume saved game");
  expect(await detailOf(there)).toEqual(saved);
});

test("a wrong, damaged or oversized file is refused with the reason, and changes nothing", async ({ embed, page }) => {
  const arcade = await embed(BATBALL);
  await finishBatBall(arcade);
  await openData(arcade);
  const backup = await exportAll(arcade);
  await page.evaluate(() => localStorage.clear());
  const refusals = [
    ["", "not a Type-In Arcade backup"],
    [backup.replace("arcade:", "arcadf:"), "checksum does not match"],
    [backup.replace(/end \d+/, ""), "cut short"],
    [backup.replace("backup 2", "backup 99"), "newer version"],
    [backup.padEnd(12 * 2 ** 20 + 1), "over the limit of 12 MB"],
  ];
  for (const [content, reason] of refusals) {
    await importFile(arcade, content);
    await expect(arcade.message).toContainText(reason);
    expect(await stored(page)).toEqual({});
  }
});

test("an import does not turn on the sound of a muted element", async ({ embed }) => {
  const arcade = await embed(tag(`game="batball" muted`));
  await arcade.press("More", "Your data");
  await importFile(arcade, await exportAll(arcade));
  await expect(arcade.message).toContainText("Imported");
  await expect(arcade.element.getByRole("button", { name: /sound/ })).toHaveAccessibleName("Turn sound on");
});

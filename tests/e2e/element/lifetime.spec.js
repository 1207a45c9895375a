import { MODULE } from "../support/files.js";
import { TALL, expect, fallingOf, modernPage, nth, phaseOf, scrollPage, tag, test } from "../support/host.js";
import { audioStates, heard, rise } from "../support/probes.js";

const GAMES = ["columns", "maze", "batball", "geoglyph", "scramble"];
/** Wasm memory grows by this many bytes at a time. */
const PAGE = 65536;

function wasmRequests(page) {
  const requests = [];
  page.on("request", (request) => MODULE.test(request.url()) && requests.push(request));
  return requests;
}

test("five elements play independently, with one download of the wasm", async ({ embed, page }) => {
  const requests = wasmRequests(page);
  await embed(GAMES.map((game) => tag(`game="${game}" style="width:380px;float:left"`)).join(""));
  const all = await Promise.all(GAMES.map((_, index) => nth(page, index).loaded()));
  const details = () => Promise.all(all.map(async (arcade) => JSON.stringify((await arcade.snapshot()).detail)));
  for (const [index, arcade] of all.entries()) {
    await arcade.call("start", { seed: 7 });
    await arcade.advance(90);
    const before = await details();
    await arcade.keys(["ArrowRight", "ArrowDown"], 10);
    expect((await details()).map((detail, other) => detail !== before[other])).toEqual(all.map((_, other) => other === index));
  }
  expect(await Promise.all(all.map(phaseOf))).toEqual(["paused", "paused", "paused", "paused", "playing"]);
  expect(requests).toHaveLength(1);
});

test("one far below the fold downloads no wasm until it is near", async ({ site, page, arcade }) => {
  const requests = wasmRequests(page);
  await page.goto(await site.publish(modernPage(TALL + tag(`game="columns"`))), { waitUntil: "networkidle" });
  expect(requests).toHaveLength(0);
  await page.evaluate(() => scrollTo(0, 4000 - innerHeight - 200));
  await arcade.loaded();
  await expect(arcade.element).not.toBeInViewport();
  expect(requests).toHaveLength(1);
  await scrollPage(arcade, 4000);
  await arcade.follow("Play", "Start");
  expect(await phaseOf(arcade)).toBe("playing");
});

test("mounting and removing 140 times leaves no listeners, frames or sound, and memory levels off", { tag: "@long" }, async ({ embed, page, context }) => {
  const arcade = await embed(tag());
  await arcade.call("remove");
  const session = await context.newCDPSession(page);
  const cycle = async (times) => {
    await page.evaluate(async ([times, games]) => {
      for (let count = 0; count < times; count++) {
        const element = document.body.appendChild(document.createElement("type-in-arcade"));
        await element.start({ game: games[count % 4], seed: 7 });
        // A key opens an audio context, and leaves a move to save.
        element.shadowRoot.activeElement.dispatchEvent(new KeyboardEvent("keydown", { code: "ArrowRight", bubbles: true }));
        await window.frameClock.step();
        element.remove();
        // Saves that piled up would take memory too, and hide a leak.
        localStorage.clear();
      }
    }, [times, GAMES]);
    await expect.poll(async () => new Set(await audioStates(page))).toEqual(new Set(["closed"]));
    return page.evaluate(() => {
      const { audio, waiting, memory } = window.probe;
      return { contexts: audio.splice(0).length, waiting: waiting.size, memory: memory.buffer.byteLength };
    });
  };
  const remains = async () => {
    await session.send("HeapProfiler.collectGarbage");
    return session.send("Memory.getDOMCounters");
  };

  // The allocator takes a few dozen elements to settle on where their pictures go.
  const early = await cycle(60);
  const before = await remains();
  const late = await cycle(80);
  expect(late).toMatchObject({ contexts: 80, waiting: 0 });
  // The allocator may yet take one late step, whereas a leak takes one in every run of elements.
  const growth = late.memory - early.memory;
  expect(growth > PAGE ? (await cycle(80)).memory - late.memory : growth).toBeLessThanOrEqual(PAGE);
  expect(await rise(page, "framesAsked", () => arcade.advance(120))).toBe(0);
  // The browser itself may hold on to the last element or two, but not to one in each cycle.
  await expect.poll(async () => (await remains()).jsEventListeners - before.jsEventListeners).toBeLessThan(40);
  await expect.poll(async () => (await remains()).nodes - before.nodes).toBeLessThan(400);
});

test("removal during the load starts nothing, and the element works when it is put back", async ({ site, page, arcade }) => {
  const asked = new Promise((resolve) => page.route(MODULE, resolve));
  await page.goto(await site.publish(modernPage(tag(`game="columns"`))));
  const [route, element] = [await asked, await arcade.element.elementHandle()];
  await element.evaluate((it) => {
    window.outcome = it.start().catch((error) => error.message);
    it.remove();
  });
  await route.continue();
  expect(await page.evaluate(() => window.outcome)).toContain("not running in a page");
  expect(await element.evaluate((it) => [it.snapshot(), window.probe.waiting.size])).toEqual([null, 0]);
  await element.evaluate((it) => document.body.append(it));
  expect(await phaseOf(await arcade.loaded())).toBe("title");
  expect(await heard(page, "arcade-error")).toEqual([]);
});

test("a moved element keeps its game, and pauses if that cost it the focus; a removed one saves it", async ({ playing, page }) => {
  const arcade = await playing("columns");
  await arcade.keys("ArrowRight");
  await arcade.element.evaluate((it) => document.body.prepend(it));
  await arcade.loaded();
  expect(await arcade.snapshot()).toMatchObject({ phase: "paused", detail: { falling: { x: 3 } } });
  await arcade.press("Resume");
  await arcade.advance(95);
  await arcade.keys("ArrowRight");
  expect((await fallingOf(arcade)).x).toBe(4);
  expect(await heard(page, "arcade-start")).toHaveLength(1);

  await arcade.keys(["ArrowRight", "ArrowUp"]);
  const [before, element] = [await arcade.snapshot(), await arcade.element.elementHandle()];
  await element.evaluate((it) => it.remove());
  await element.evaluate((it) => document.body.prepend(it));
  await arcade.loaded();
  await arcade.follow("Resume saved game");
  expect(await arcade.snapshot()).toEqual(before);
});

// What a visit costs: the wait for a game's picture and for its title, and the module's memory.

import { installClock } from "../tests/e2e/support/clock.js";
import { median, PLAYERS } from "./players.js";

export async function visit(withPage, report) {
  for (const address of ["index.html#game=columns", "embed.html#game=columns"]) {
    const visits = [];
    for (let round = 0; round < 3; round++) {
      await withPage(async (page, session) => {
        const throughput = 1.6e6 / 8;
        const network = { offline: false, latency: 150, downloadThroughput: throughput, uploadThroughput: throughput };
        await session.send("Network.enable");
        await session.send("Network.emulateNetworkConditions", network);
        await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
        // The title's menu is in the page by the time that its picture is first put.
        await page.addInitScript(() => {
          // Until then the poster stands in for it, and is drawn as an image.
          const draw = CanvasRenderingContext2D.prototype.drawImage;
          CanvasRenderingContext2D.prototype.drawImage = function (...values) {
            draw.apply(this, values);
            requestAnimationFrame(() => (window.posterShown ??= performance.now()));
          };
          const put = CanvasRenderingContext2D.prototype.putImageData;
          window.titleShown = new Promise((resolve) => {
            CanvasRenderingContext2D.prototype.putImageData = function (...values) {
              put.apply(this, values);
              requestAnimationFrame(() => resolve(performance.now()));
            };
          });
        });
        await page.goto(address, { waitUntil: "commit" });
        visits.push(await page.evaluate(() => window.titleShown.then((playable) => ({ playable, picture: window.posterShown ?? playable }))));
      });
    }
    const seconds = (moment) => `${moment} ${(median(visits.map((times) => times[moment])) / 1000).toFixed(2)} s`;
    report(`first visit to ${address}`, `${seconds("picture")}, ${seconds("playable")}`);
  }
}

/** Runs in the page: keeps hold of the module's memory. */
function catchMemory() {
  const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = async (...values) => {
    const made = await instantiate(...values);
    window.megabytes = () => `${((made.instance ?? made).exports.memory.buffer.byteLength / 2 ** 20).toFixed(1)} MB`;
    return made;
  };
}

/** Runs in the page: twelve minutes of each game on the frame clock, with a key every ten ticks. */
async function playAnHour(games) {
  const element = document.querySelector("type-in-arcade");
  const codes = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Space"];
  for (const game of games) {
    for (let press = 0; press < 12 * 60 * 6; press++) {
      if (press === 0 || element.snapshot().phase !== "playing") await element.start({ game });
      const key = { code: codes[Math.floor(Math.random() * codes.length)], bubbles: true };
      for (const type of ["keydown", "keyup"]) {
        element.shadowRoot.querySelector(".picture").dispatchEvent(new KeyboardEvent(type, key));
        for (let tick = 0; tick < 5; tick++) await window.frameClock.step();
      }
      // The canvas lets go of what was put on it only between tasks.
      if (press % 60 === 0) await new Promise((resolve) => setTimeout(resolve));
    }
  }
  return window.megabytes();
}

export async function memory(withPage, report) {
  const games = Object.keys(PLAYERS);
  await withPage(async (page) => {
    await page.addInitScript(catchMemory);
    await installClock(page);
    await page.goto("embed.html");
    await page.evaluate(() => document.querySelector("type-in-arcade").toggleAttribute("muted"));
    report("after an hour of play, over all five games", await page.evaluate(playAnHour, games));
  });
  await withPage(async (page) => {
    await page.addInitScript(catchMemory);
    await page.goto("embed.html");
    const tenElements = async (games) => {
      document.body.replaceChildren();
      for (const game of [...games, ...games]) {
        const element = document.body.appendChild(document.createElement("type-in-arcade"));
        await element.start({ game, mode: game === "scramble" ? "computer" : undefined });
        await new Promise((resolve) => setTimeout(resolve, 200));
      }
      return window.megabytes();
    };
    report("with ten elements, two of each game", await page.evaluate(tenElements, games));
  });
}

// When frames are asked for, how soon they answer a key, and how long they take.

import { setTimeout as wait } from "node:timers/promises";
import { begin, call, median, play, PLAYERS } from "./players.js";

const GAMES = Object.keys(PLAYERS);

/** Runs in the page: times every frame and timer callback, and notes the frames from a key to a picture. */
function instrument() {
  const seen = (window.seen = { frames: 0, work: [], delays: [], pressedAt: null });
  for (const name of ["requestAnimationFrame", "setTimeout"]) {
    const schedule = window[name].bind(window);
    window[name] = (callback, ...rest) =>
      schedule((time) => {
        const began = performance.now();
        seen.frames += Number(name === "requestAnimationFrame");
        callback(time);
        seen.work.push(performance.now() - began);
      }, ...rest);
  }
  addEventListener("keydown", () => (seen.pressedAt = seen.frames), true);
  const put = CanvasRenderingContext2D.prototype.putImageData;
  CanvasRenderingContext2D.prototype.putImageData = function (...values) {
    if (seen.pressedAt !== null) seen.delays.push(seen.frames - seen.pressedAt);
    seen.pressedAt = null;
    put.apply(this, values);
  };
}

const seenIn = (page) => page.evaluate(() => window.seen);
const forget = (page) => page.evaluate(() => Object.assign(window.seen, { frames: 0, work: [], delays: [] }));

export async function idle(withPage, report) {
  const ways = {
    paused: (page) => call(page, "pause"),
    "off screen": (page) => page.evaluate(() => (document.querySelector("type-in-arcade").style.translate = "0 200vh")),
  };
  for (const [name, stop] of Object.entries(ways)) {
    await withPage(async (page) => {
      await page.addInitScript(instrument);
      await begin(page, "batball");
      await play(page, "batball", 1);
      await stop(page);
      await wait(300);
      await forget(page);
      await wait(3000);
      report(`frames asked for in 3 s, ${name}`, (await seenIn(page)).frames);
    });
  }
}

export async function latency(withPage, report) {
  for (const game of GAMES) {
    await withPage(async (page) => {
      await page.addInitScript(instrument);
      await begin(page, game);
      await wait(1500);
      // Each of these changes the picture from where a game begins, which is otherwise still.
      for (let press = 0; press < 10; press++) {
        await page.keyboard.press(press % 2 ? "ArrowLeft" : "ArrowRight", { delay: 60 });
        await wait(190);
      }
      const { delays } = await seenIn(page);
      report(`${game}: frames from a press to the picture`, `median ${median(delays)}, most ${Math.max(...delays)}`);
    });
  }
}

export async function slow(withPage, report) {
  for (const game of GAMES) {
    await withPage(async (page, session) => {
      await page.addInitScript(instrument);
      await begin(page, game);
      await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
      await play(page, game, 60);
      const { work } = await seenIn(page);
      const late = work.filter((time) => time > 16.7).length;
      report(`${game}: frames over 16.7 ms in a minute, at 4×`, `${late} of ${work.length}, longest ${Math.max(...work).toFixed(1)} ms`);
    });
  }
}

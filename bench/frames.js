// What play costs the main thread, beside baselines measured in the same run.

import { setTimeout as wait } from "node:timers/promises";
import { begin, call, median, play, PLAYERS } from "./players.js";

const CPU_SECONDS = 4;
const BASELINES = { "empty frame loop": [0, 0], "8×8 put each frame": [8, 8], "320×256 put each frame": [320, 256] };
const GAMES = Object.keys(PLAYERS);

/** Runs in the page: converts an indexed picture of this size and puts it, every frame. */
function baseline([width, height]) {
  const canvas = Object.assign(document.createElement("canvas"), { width: 320, height: 256 });
  canvas.style.cssText = "width:640px;image-rendering:pixelated";
  document.body.append(canvas);
  const context = canvas.getContext("2d");
  const image = width ? new ImageData(width, height) : null;
  const pixels = new Uint32Array(image?.data.buffer ?? 0);
  const indexed = new Uint8Array(pixels.length);
  const palette = Uint32Array.from({ length: 256 }, (_, index) => 0xff000000 | (index * 0x010305));
  const frame = (time) => {
    indexed[0] = time;
    for (let at = 0; at < pixels.length; at++) pixels[at] = palette[indexed[at]];
    if (image) context.putImageData(image, 0, 0);
    requestAnimationFrame(frame);
  };
  requestAnimationFrame(frame);
}

/** Milliseconds of the main thread's own time in each second of `activity`. */
async function busyPerSecond(session, activity) {
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const busy = async () => (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value;
  await activity(1);
  const [before, began] = [await busy(), performance.now()];
  await activity(CPU_SECONDS);
  return (1e6 * ((await busy()) - before)) / (performance.now() - began);
}

export async function cpu(withPage, report) {
  const names = [...Object.keys(BASELINES), ...GAMES, ...GAMES.map((game) => `${game}, filling the window`)];
  const runs = Object.fromEntries(names.map((name) => [name, []]));
  // In turn, so that a change in the machine's speed falls on all alike.
  for (let round = 0; round < 3; round++) {
    for (const name of names) {
      await withPage(async (page, session) => {
        const [game, filling] = name.split(", ");
        await (name in BASELINES ? page.evaluate(baseline, BASELINES[name]) : begin(page, game, Boolean(filling)));
        const activity = (seconds) => (name in BASELINES ? wait(seconds * 1000) : play(page, game, seconds));
        runs[name].push(await busyPerSecond(session, activity));
      });
    }
  }
  const [, small, whole] = names.map((name) => median(runs[name]));
  for (const name of names) {
    const cost = median(runs[name]);
    report(name, `${cost.toFixed(1)} ms/s, ${(cost / whole).toFixed(2)}× whole frame, ${(cost / small).toFixed(2)}× 8×8`);
  }
}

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

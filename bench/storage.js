// How the time of a title, a first move and an import grows with the number of stored records.

import { sealed } from "../tests/e2e/support/seal.js";
import { median } from "./players.js";

const COUNTS = [200, 2000, 20_000];
const TURNS = 5;

/** Scores, saves, days and mazes, mostly of the game that is then opened. */
function backupOf(count) {
  const record = (id) => {
    const [setup, time] = [`columns.1.classic..${id}`, 1_700_000_000_000 + id];
    const recording = sealed("r1", `${setup}.900.GyX1u71ut__8`);
    if (id % 20 === 0) return `document:maze:${id}~${time}~${id.toString(16).toUpperCase().padStart(256, "0")}`;
    if (id % 20 === 1) return `save:columns:${id}~${time}~9~none~${recording}`;
    if (id % 2 === 0) return `daily:${19_000_000 + id}:columns/classic~${id}.-${id}.`;
    return `score:columns/classic:${id}~${time}~900~${id}.-${id}.ANN~${setup}~${recording}`;
  };
  const lines = Array.from({ length: count }, (_, id) => sealed("s2", record(id)));
  return ["Type-In Arcade backup 2", ...lines, `end ${count}`].join("\n");
}

/** Runs in the page. */
async function measure([backup, turns]) {
  const element = document.querySelector("type-in-arcade");
  const { importBackup } = await (await import("./pkg/type-in-arcade.js")).internals.core();
  const timed = (work) => {
    const began = performance.now();
    work();
    return performance.now() - began;
  };
  const imported = timed(() => importBackup(backup));
  const stored = localStorage.length;

  const frames = [];
  const requestFrame = requestAnimationFrame;
  window.requestAnimationFrame = (callback) => requestFrame((time) => frames.push(timed(() => callback(time))));
  const [titles, moves] = [[], []];
  for (let seed = 1; seed <= turns; seed++) {
    element.setAttribute("game", "columns");
    element.setAttribute("seed", seed);
    titles.push(timed(() => element.snapshot()));
    await element.start();
    for (const type of ["", "", "keydown", "keyup", ""]) {
      if (type === "keydown") frames.length = 0;
      if (type) element.shadowRoot.activeElement.dispatchEvent(new KeyboardEvent(type, { code: "ArrowLeft", bubbles: true }));
      await new Promise(requestFrame);
    }
    moves.push(Math.max(...frames));
  }
  return { imported, stored, titles, moves, saved: localStorage.length - stored };
}

export async function storage(withPage, report) {
  for (const count of COUNTS) {
    const { imported, stored, titles, moves, saved } = await withPage(async (page) => {
      await page.goto("embed.html");
      return page.evaluate(measure, [backupOf(count), TURNS]);
    });
    if (stored !== count || saved < 1) throw new Error(`${stored} of ${count} records were stored, and ${saved} games saved.`);
    const figures = `title ${median(titles).toFixed(1)} ms, first move at worst ${Math.max(...moves).toFixed(1)}, import ${imported.toFixed(0)}`;
    report(`${count} records`, figures);
  }
}

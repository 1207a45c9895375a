// Runs the benchmarks named on the command line, or all of them, and prints a line for each figure.

import { chromium } from "@playwright/test";
import { launchOptions } from "../tests/e2e/support/chromium.js";
import { serve } from "../tests/e2e/support/server.js";
import { cpu } from "./cpu.js";
import { idle, latency, slow } from "./frames.js";
import { memory, visit } from "./footprint.js";
import { replay, solve } from "./rules.js";

const BENCHMARKS = { cpu, idle, latency, visit, slow, memory, replay, solve };
const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS);
const unknown = names.find((name) => !(name in BENCHMARKS));
if (unknown) throw new Error(`No benchmark is called ${unknown}. There are: ${Object.keys(BENCHMARKS).join(" ")}.`);

const server = await serve("dist", { gzip: true });
const browser = await chromium.launch(launchOptions);

/** Runs `measure` on a page in a new profile, with a DevTools session. */
async function withPage(measure) {
  const viewport = { width: 1280, height: 800 };
  const context = await browser.newContext({ baseURL: server.url, viewport, serviceWorkers: "block" });
  const page = await context.newPage();
  try {
    return await measure(page, await context.newCDPSession(page));
  } finally {
    await context.close();
  }
}

console.log(`Chromium ${browser.version()}`);
for (const name of names) {
  console.log(`\n${name}`);
  await BENCHMARKS[name](withPage, (label, figure) => console.log(`  ${label.padEnd(56)}${figure}`));
}
await browser.close();
server.close();

// The size budget: everything that an embed downloads, apart from Scramble's dictionary.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

const BUDGET = 150_000;
const FILES = ["pkg/type-in-arcade.js", "pkg/core/type-in-arcade_bg.wasm"];

/** @param {number} bytes */
const kilobytes = (bytes) => `${(bytes / 1000).toFixed(1).padStart(6)} KB`;

/** Prints the sizes, and fails the build if they are over the budget. */
export function checkBudget() {
  let total = 0;
  for (const file of FILES) {
    const size = gzipSync(readFileSync(file), { level: 9 }).length;
    console.log(`${kilobytes(size)}  ${file}`);
    total += size;
  }
  console.log(`${kilobytes(total)}  gzipped in all, of a budget of ${kilobytes(BUDGET).trim()}`);
  if (total > BUDGET) {
    console.error(`Over budget by ${total - BUDGET} bytes.`);
    process.exitCode = 1;
  }
}

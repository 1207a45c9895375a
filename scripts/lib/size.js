// Prints the gzipped size of what an embed downloads, apart from Scramble's dictionary.
// With --guard, it fails if that is over a limit which only an accident should reach.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

const TARGET = 400_000;
// The whole arcade is over its target, as docs/performance.md explains. Growth beyond this is an accident.
const LIMIT = 440_000;
const FILES = ["pkg/type-in-arcade.js", "pkg/core/type-in-arcade_bg.wasm"];

/** @param {number} bytes */
const kilobytes = (bytes) => `${(bytes / 1000).toFixed(1)} KB`;

let total = 0;
for (const file of FILES) {
  const size = gzipSync(readFileSync(file), { level: 9 }).length;
  console.log(`${kilobytes(size).padStart(9)}  ${file}`);
  total += size;
}
console.log(`${kilobytes(total).padStart(9)}  gzipped in all`);

if (total > TARGET) console.log(`That is over the target of ${kilobytes(TARGET)}.`);
if (total > LIMIT) {
  console.error(`That is over the ${kilobytes(LIMIT)} which the tests allow.`);
  if (process.argv.includes("--guard")) process.exitCode = 1;
}

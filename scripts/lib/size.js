// Prints the gzipped size of the module and script that every embed downloads.
// With --guard, it fails if that is over a limit which only an accident should reach.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

const LIMIT = 400_000;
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

if (total > LIMIT) {
  console.error(`That is over the ${kilobytes(LIMIT)} which the tests allow.`);
  if (process.argv.includes("--guard")) process.exitCode = 1;
}

// Shrinks the release wasm and its glue in place: node shrink.js MODULE GLUE

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { IMPORTS, withShortNames } from "./wasm-binary.js";
import { laidOutForGzip } from "./wasm-layout.js";

const FEATURES = ["bulk-memory", "multivalue", "mutable-globals", "nontrapping-float-to-int", "reference-types", "sign-ext"];
const [module, glue] = process.argv.slice(2);

// Inlining big functions saves bytes, but loses more than that once gzipped. Rust puts its stack
// first, so the lowest addresses are in use only when that is about to overflow anyway.
const PASSES =
  "--one-caller-inline-max-function-size 20 --low-memory-unused --zero-filled-memory --skip-pass=local-cse " +
  "--gufa -Oz --flatten --rereloop -Oz -Oz --strip-debug --strip-producers --strip-target-features";
const features = FEATURES.map((feature) => `--enable-${feature}`);
execFileSync("wasm-opt", [module, "-o", module, ...features, ...PASSES.split(" ")]);

const text = execFileSync("wasm-dis", [module, ...features], { encoding: "utf8", maxBuffer: Infinity });
const laidOut = laidOutForGzip(text, (input) => {
  execFileSync("wasm-as", ["-", "-o", module, ...features], { input });
  return readFileSync(module);
});

// Each import's name ends in a hash, which gzip can do nothing with, and is in both files.
const { bytes, renamed } = withShortNames(laidOut);
writeFileSync(module, bytes);
const source = readFileSync(glue, "utf8")
  .replace('"./type-in-arcade_bg.js":', `${IMPORTS}:`)
  .replace(/\b__wb\w+(?=: function)|(?<=\bwasm\.)\w+/g, (name) => renamed.get(name) ?? name);
writeFileSync(glue, source);

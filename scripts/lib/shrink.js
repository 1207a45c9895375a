// Shrinks the release wasm and its glue in place: node shrink.js MODULE GLUE

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { IMPORTS, withShortImports } from "./wasm-imports.js";

const FEATURES = ["bulk-memory", "multivalue", "mutable-globals", "nontrapping-float-to-int", "reference-types", "sign-ext"];
const [module, glue] = process.argv.slice(2);

// Inlining big functions saves bytes, but loses more than that once gzipped. Rust puts its stack
// first, so the lowest addresses are in use only when that is about to overflow anyway. Functions
// with like names have like code, which gzip finds if they are near.
const PASSES =
  "--one-caller-inline-max-function-size 20 --low-memory-unused --zero-filled-memory " +
  "--gufa -Oz --flatten --rereloop -Oz -Oz --reorder-functions-by-name --strip-debug --strip-producers --strip-target-features";
const features = FEATURES.map((feature) => `--enable-${feature}`);
execFileSync("wasm-opt", [module, "-o", module, ...features, ...PASSES.split(" ")]);

// Each import's name ends in a hash, which gzip can do nothing with, and is in both files.
const { bytes, renamed } = withShortImports(readFileSync(module));
writeFileSync(module, bytes);
writeFileSync(glue, readFileSync(glue, "utf8").replace(/"\.\/type-in-arcade_bg\.js"(?=:)|\b__wb\w+(?=: function)/g, (name) =>
  name.startsWith('"') ? IMPORTS : (renamed.get(name) ?? name),
));

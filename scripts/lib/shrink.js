// Shrinks the release wasm and its glue in place: node shrink.js MODULE GLUE

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { IMPORTS, withShortNames } from "./wasm-binary.js";
import { laidOutForGzip } from "./wasm-layout.js";

const FEATURES = ["bulk-memory", "multivalue", "mutable-globals", "nontrapping-float-to-int", "reference-types", "sign-ext"];
const [module, glue] = process.argv.slice(2);

const features = FEATURES.map((feature) => `--enable-${feature}`);
const disassemble = () => execFileSync("wasm-dis", [module, ...features], { encoding: "utf8", maxBuffer: Infinity });

/** @param {string} text */
function assemble(text) {
  execFileSync("wasm-as", ["-", "-o", module, ...features], { input: text });
  return readFileSync(module);
}

/**
 * js-sys leaves a caller for each kind of closure that it knows in the function table, which keeps
 * them from being dropped as unused. The glue calls the one that we use through an export.
 * @param {string} text
 */
function withoutClosureCallers(text) {
  const trapping = (/** @type {string} */ table) => table.replace(/\$\S*closures::_::invoke[^\s)]*/g, () => "$trap");
  return text.replace(/^ \(elem .*$/gm, trapping).replace(/\)\s*$/, () => "(func $trap (unreachable)))");
}

const PASSES = [
  // Each of these would save bytes, but lose more than that once gzipped.
  "--one-caller-inline-max-function-size 8",
  "--skip-pass=local-cse --skip-pass=merge-similar-functions --skip-pass=code-folding",
  // Rust puts its stack first, so the lowest addresses are used only as that is about to overflow.
  "--low-memory-unused --zero-filled-memory",
  "--gufa -Oz --flatten --rereloop -Oz -Oz",
  "--strip-debug --strip-producers --strip-target-features",
].join(" ");
assemble(withoutClosureCallers(disassemble()));
execFileSync("wasm-opt", [module, "-o", module, ...features, ...PASSES.split(" ")]);
const laidOut = laidOutForGzip(disassemble(), assemble);

// Each import's name ends in a hash, which gzip can do nothing with, and is in both files.
const { bytes, renamed } = withShortNames(laidOut);
writeFileSync(module, bytes);
const source = readFileSync(glue, "utf8")
  .replace('"./type-in-arcade_bg.js":', `${IMPORTS}:`)
  .replace(/\b__wb\w+(?=: function)|(?<=\bwasm\.)\w+/g, (name) => renamed.get(name) ?? name);
writeFileSync(glue, source);

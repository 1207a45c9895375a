// macOS has bash 3.2. A newer bash cannot be told to refuse what that one lacks, so this reads for it.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

/** What to avoid, a pattern for it, and a line that the pattern must catch. */
const HAZARDS = [
  ["arrays, which mangle braces and are unbound when empty", /\w\+?=\(|\[[@*]\]/, "local list=(a{b,c})"],
  ["newer kinds of variable", /\b(declare|local|typeset) +-\w*[Aglnu]/, "declare -A sizes"],
  ["newer builtins", /\b(mapfile|readarray|coproc|compopt)\b|\bwait +-[nfp]/, "mapfile -t lines"],
  ["newer options", /\b(globstar|lastpipe|inherit_errexit)\b/, "shopt -s globstar"],
  ["newer options of read", /\bread +(-\w+ +)*-\w*[iN]/, "read -r -N 1 key"],
  ["newer variables", /\b(BASHPID|EPOCHSECONDS|EPOCHREALTIME|SRANDOM)\b/, "echo $EPOCHSECONDS"],
  ["case conversion and @ operators", /\$\{\w+(\^|,|@\w)/, "echo ${name^^}"],
  ["negative lengths", /\$\{\w+:\d*:-\d/, "echo ${name:0:-1}"],
  ["|& and &>>", /\|&|&>>/, "make |& tee log"],
  ["falling through a case", /;;?&/, "a) echo ;&"],
  ["testing with -v", /(\[|\btest) +(! +)?-v /, "[[ -v name ]]"],
  ["named file descriptors", /(^|\s)\{\w+\}[<>]/, "exec {log}>file"],
  ["stepped or padded ranges", /\{\w+\.\.\w+\.\.|\{0\d+\.\./, "echo {1..9..2}"],
  ["Unicode escapes and times in printf", /\$'[^']*\\u|%\(.*\)T/, "printf '%(%F)T'"],
  ["a case inside $( )", /\$\( *case\b/, "kind=$(case $1 in a) echo ;; esac)"],
  ["sourcing a process", /(^|\s)(\.|source) +<\(/, ". <(env)"],
  ["GNU's own options", /\bsed +-[ir]|\breadlink +-f|\bgrep +-\w*P|\bdate +-d/, "sed -i s/a/b/ file"],
];

const scripts = [".ci", "fuzz", "scripts", "scripts/lib", "tests/scripts"]
  .flatMap((folder) => readdirSync(folder, { withFileTypes: true }).flatMap((entry) => (entry.isFile() ? `${folder}/${entry.name}` : [])))
  .map((file) => ({ file, text: readFileSync(file, "utf8") }))
  .filter(({ file, text }) => file.endsWith(".sh") || /^#!.*sh\n/.test(text));

test("the shell scripts are found", () => {
  for (const known of ["scripts/build", "scripts/lib/tools.sh"]) assert.ok(scripts.some(({ file }) => file === known), known);
});

for (const [hazard, pattern, example] of HAZARDS) {
  test(`no script uses ${hazard}`, () => {
    assert.match(example, pattern);
    const uses = scripts.flatMap(({ file, text }) =>
      text.split("\n").flatMap((line, index) => (!/^\s*#/.test(line) && pattern.test(line) ? `${file}:${index + 1}: ${line}` : [])),
    );
    assert.deepEqual(uses, []);
  });
}

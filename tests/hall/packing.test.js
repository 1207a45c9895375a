// What `scripts/hall pack` leaves.

import { unzipSync } from "fflate";
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { test } from "node:test";
import { filesIn } from "../../scripts/lib/files.js";
import { PACKED, serve } from "./support/program.js";
import { newScore, pinned, taken } from "./support/scores.js";

const program = readFileSync(PACKED);
const zip = readFileSync("target/hall/type-in-arcade-hall.zip");
const zipped = (name) => Buffer.from(unzipSync(zip, { filter: (file) => file.name === name })[name]);

test("the program needs no library, and names none of the builder's folders", () => {
  assert.doesNotMatch(execFileSync("readelf", ["--program-headers", "--dynamic", PACKED], { encoding: "utf8" }), /INTERP|NEEDED/);
  const sysroot = execFileSync("rustc", ["--print", "sysroot"], { encoding: "utf8" }).trim();
  for (const folder of [`${realpathSync(".")}/`, `${homedir()}/.`, sysroot, "/registry/src/"]) {
    assert.ok(!program.includes(folder), folder);
  }
});

test("it carries the last build of the site, and the word list", async (t) => {
  const hall = await serve(t, { launcher: ["env", "--chdir=/"] });
  for (const file of filesIn("dist")) {
    const served = Buffer.from(await (await fetch(hall.address + file)).arrayBuffer()).toString("latin1");
    assert.ok(served.replace(/<meta name="type-in-arcade-hall" content="[./]+">/, "") === readFileSync(`dist/${file}`, "latin1"), file);
  }
  await taken(hall, { ...newScore(), recording: pinned("scramble-sprint") });
  assert.equal((await hall.ask("v1/health")).body.version, JSON.parse(readFileSync("package.json", "utf8")).version);
});

test("the zip has the program, still executable, and instructions that Notepad can show", () => {
  assert.ok(zipped("hall.cgi").equals(program));
  // A file's mode is six bytes before its name in the zip's directory, which comes last.
  assert.equal(zip.readUInt16LE(zip.lastIndexOf("hall.cgi") - 6) & 0o777, 0o755);
  assert.doesNotMatch(zipped("README.txt").toString(), /[^\r]\n|[^\r\n -~]|VERSION|MACHINE/);
});

test("the notices name every crate whose source the program names, and what those carry", () => {
  const notices = zipped("NOTICES.txt").toString();
  const locked = [...readFileSync("src/hall/Cargo.lock", "utf8").matchAll(/^name = "(.+)"\nversion = "(.+)"/gm)];
  // The standard library has crates of its own, under deps/.
  const linked = locked.filter(([, name, version]) => program.includes(`${name}-${version}/src/`) && !program.includes(`deps/${name}-${version}/`));
  assert.ok(linked.length > 30);
  for (const [, name, version] of linked) assert.ok(notices.includes(`\n${name} ${version}\r`), name);
  for (const words of [/SQLite 3\S+ is in the public domain/, /Brian Smith/, /Community Data License/, /GNU C Library/, /SCOWL/]) {
    assert.match(notices, words);
  }
});

// scripts/new-game, on the real template and catalogue. The `rust` stage compiles the template.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { filesIn } from "../../scripts/lib/files.js";
import { Machine } from "./machine.js";

const LISTS = ["rules/Cargo.toml", "rules/src/lib.rs", "front/Cargo.toml", "front/src/lib.rs"].map((file) => `catalogue/${file}`);

function newMachine(t) {
  const machine = new Machine(t, ["rustup", "cargo", "rustc", "trunk"]);
  machine.copy("src/template", "src/games/catalogue", "src/games/order.txt");
  return machine;
}

/** The text of every file in src/games, by its path from there. */
function gamesIn({ clone }) {
  const folder = join(clone, "src/games");
  return Object.fromEntries(filesIn(folder).map((file) => [file, readFileSync(join(folder, file), "utf8")]));
}

function assertRefused(machine, name, reason) {
  const before = gamesIn(machine);
  const { status, output } = machine.run("scripts/new-game", name);
  assert.equal(status, 1);
  assert.match(output, reason);
  assert.deepEqual(gamesIn(machine), before);
}

test("a new game is the whole template under its own name, last in every list, and has its pictures taken", (t) => {
  const machine = newMachine(t);
  const { status, output, calls } = machine.run("scripts/new-game", "Trial Run");
  assert.equal(status, 0, output);
  const games = gamesIn(machine);
  for (const file of filesIn("src/template/game")) assert.doesNotMatch(games[`trialrun/${file}`], /example/i, file);
  assert.match(games["trialrun/site.js"], /name: "Trial Run"/);
  assert.match(games["order.txt"], /\ntrialrun\n$/);
  for (const half of ["rules", "front"]) {
    const [dependencies] = games[`catalogue/${half}/Cargo.toml`].split("[dependencies]")[1].split("\n[");
    assert.ok(dependencies.includes(`trialrun-${half} = { path = "../../trialrun/${half}" }`));
    assert.match(games[`catalogue/${half}/src/lib.rs`], new RegExp(`&trialrun_${half}::GAME,\\s*]`));
  }
  assert.match(calls.at(-1), /^cargo test .* trialrun-front$/);
  assertRefused(machine, "trial run", /already a game/);
});

test("a name that cannot be an id changes nothing", (t) => {
  const machine = newMachine(t);
  assertRefused(machine, "3D Maze", /must begin with a letter/);
  assertRefused(machine, "All", /another use/);
});

for (const list of LISTS) {
  test(`if ${list} has no list to add to, that is said and nothing changes`, (t) => {
    const machine = newMachine(t);
    writeFileSync(join(machine.clone, "src/games", list), "");
    assertRefused(machine, "Trial Run", new RegExp(`${list} was not found`));
  });
}

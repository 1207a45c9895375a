// Ordinary games to send: each sequel as its bot plays it, on many seeds. They take a while to make, and so are kept.

import { execFile, execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { promisify } from "node:util";

export const TABLES = ["columns/arcade", "maze/quest", "batball/capsules", "geoglyph/blast", "scramble/sprint/minutes=2"];
const SEEDS = 100;
const KEPT = "target/bench/games.txt";

async function play(table, seed) {
  const [game, mode] = table.split("/");
  const { stdout } = await promisify(execFile)("target/debug/examples/recordings", ["finished", `game=${game}&mode=${mode}&seed=${seed}`]);
  return stdout.trim();
}

/** In turn, one of each of `TABLES`. */
export async function ordinaryGames() {
  if (!existsSync(KEPT)) {
    execFileSync("cargo", ["build", "--quiet", "--example", "recordings"], { stdio: "inherit" });
    const games = [];
    for (let seed = 1; games.length < SEEDS * TABLES.length; seed++) {
      // On a few seeds a bot never loses.
      const each = await Promise.allSettled(TABLES.map((table) => play(table, seed)));
      if (each.every(({ value }) => value)) games.push(...each.map(({ value }) => value));
      if (seed > 3 * SEEDS) throw new Error("The bots cannot finish their games.");
    }
    mkdirSync("target/bench", { recursive: true });
    writeFileSync(KEPT, games.join("\n"));
  }
  return readFileSync(KEPT, "ascii").split("\n");
}

// Somebody else's computer: a copy of the scripts, the basic Unix commands, and stand-ins for the rest.

import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

const BASICS = ["awk", "bash", "basename", "cat", "cp", "cut", "dirname", "env", "find", "grep", "ln", "mkdir", "mv", "rm", "sed", "sort", "tail", "tee", "touch", "tr"];

export class Machine {
  // The space catches a path that is not quoted.
  home = mkdtempSync(join(tmpdir(), "some one-"));
  #bin = join(this.home, "bin");
  clone = join(this.home, "clone");
  #log = join(this.home, "calls");

  /** Lasts as long as `test`. `tools` are those that are installed, all as stand-ins. */
  constructor(test, tools, { online = true } = {}) {
    test.after(() => rmSync(this.home, { recursive: true }));
    this.copy("scripts", "Cargo.toml", "Cargo.lock", "src/hall/Cargo.toml");
    mkdirSync(this.#bin);
    mkdirSync(join(this.home, ".cargo/registry/src/crates"), { recursive: true });
    for (const name of BASICS) {
      symlinkSync(execFileSync("sh", ["-c", `command -v ${name}`], { encoding: "utf8" }).trim(), join(this.#bin, name));
    }
    const standIn = resolve("tests/scripts/stand-in");
    for (const name of ["id", ...tools]) symlinkSync(standIn, join(this.#bin, name));
    const env = { HOME: this.home, PATH: this.#bin, STAND_IN: standIn, ONLINE: String(online), DPKG_ROOT: this.home };
    this.env = { ...env, BASH_COMPAT: "3.2" };
  }

  /** Adds some of the project's files or folders to its clone. */
  copy(...paths) {
    for (const path of paths) cpSync(path, join(this.clone, path), { recursive: true });
  }

  /** Runs a script from the home folder. `calls` are the command lines that the stand-ins received. */
  run(script, ...values) {
    writeFileSync(this.#log, "");
    const { status, stdout, stderr } = spawnSync(join(this.clone, script), values, { cwd: this.home, env: this.env, encoding: "utf8" });
    return { status, output: stdout + stderr, calls: readFileSync(this.#log, "utf8").split("\n").filter(Boolean) };
  }
}

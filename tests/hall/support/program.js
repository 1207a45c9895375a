// The packed program, as a server and as a command.

import { execFile } from "node:child_process";
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { startHall } from "../../e2e/support/hall.js";

export const PACKED = resolve(process.env.HALL ?? "target/hall/hall.cgi");

/** A folder that lasts as long as the test `t`. */
export function scratch(t) {
  const folder = mkdtempSync("/tmp/hall-test-");
  t.after(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Runs `hall WORDS` to its end, and gives what it printed. */
export const command = async (...words) => (await promisify(execFile)(PACKED, words, { maxBuffer: Infinity })).stdout;

/**
 * `hall serve`, for as long as the test `t`. It trusts a proxy, so that a test can be many visitors.
 * `store` is the flags that name its data, and `log()` gives its standard error.
 */
export async function serve(t, { database, trustsProxy = true, ...options } = {}) {
  const logFile = join(scratch(t), "hall.log");
  const log = openSync(logFile, "a");
  const flags = database ? ["--database", database] : [];
  const hall = await startHall({ program: PACKED, flags: trustsProxy ? ["--trust-proxy", ...flags] : flags, log, ...options });
  t.after(() => hall.remove().then(() => closeSync(log)));
  return Object.assign(hall, { store: ["--data", hall.data, ...flags], log: () => readFileSync(logFile, "utf8") });
}

/** Runs `hall import` on a text. */
export function importInto(t, text, ...flags) {
  const file = join(scratch(t), "export.txt");
  writeFileSync(file, text);
  return command("import", file, ...flags);
}

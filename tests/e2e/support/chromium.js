// Playwright drives the installed Chromium rather than downloading one of its own.

import { existsSync } from "node:fs";
import { delimiter, resolve } from "node:path";

const names = [process.env.CHROMIUM ?? "chromium", "chromium-browser", "google-chrome"];
const folders = process.env.PATH.split(delimiter);
const executablePath = names
  .flatMap((name) => folders.map((folder) => resolve(folder, name)))
  .find((path) => existsSync(path));
if (!executablePath) throw new Error("Chromium is not on PATH. Run scripts/setup, or set CHROMIUM.");

export const launchOptions = {
  executablePath,
  // localhost counts as secure, so tests of plain http use a name ending in .test.
  args: ["--disable-quic", "--host-resolver-rules=MAP *.test 127.0.0.1"],
};

// The hall program on loopback, with data of its own.

import { spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

/** A debug build, which serves the checkout's `dist/`. */
export const HALL_PROGRAM = process.env.HALL ?? "target/hall/debug/hall";

export const newKey = () => randomBytes(16).toString("hex");

/** Gives `{status, headers, body}`. With `sent`, it is a POST. */
export async function ask(address, path, sent, headers = {}) {
  const response = await fetch(address + path, sent ? { method: "POST", body: JSON.stringify(sent), headers } : { headers });
  const isJson = response.headers.get("content-type")?.includes("json");
  return { status: response.status, headers: response.headers, body: await (isJson ? response.json() : response.text()) };
}

/**
 * Starts `hall serve`. `stop` and `start` take it away and bring it back at the same address, and `remove` ends it for good.
 * `launcher` is a command that is given the hall's to run, and `log` is a file descriptor for its standard error.
 * @param {{ program?: string, flags?: string[], data?: string, launcher?: string[], log?: number }} [options]
 */
export async function startHall({ program = HALL_PROGRAM, flags = [], data, launcher = [], log } = {}) {
  const folder = mkdtempSync(join(tmpdir(), "hall-"));
  let ended;
  const hall = {
    data: data ?? join(folder, "data"),
    /** It ends in a slash. */
    address: "http://127.0.0.1:0/",
    ownersKey: "",
    process: null,
    async start() {
      const listen = hall.address.slice("http://".length, -1);
      const [command, ...words] = [...launcher, program, "serve", "--listen", listen, "--data", hall.data, ...flags];
      hall.process = spawn(command, words, { stdio: ["ignore", "pipe", log ?? "inherit"] });
      ended = once(hall.process, "exit");
      for await (const line of createInterface(hall.process.stdout)) {
        hall.ownersKey = line.match(/\b[0-9a-f]{32}\b/)?.[0] ?? hall.ownersKey;
        const address = line.match(/http:\S+/)?.[0];
        if (address) return void (hall.address = address);
      }
      throw new Error(`${program} ended with ${await ended} before it listened.`);
    },
    async stop(signal = "SIGTERM") {
      hall.process.kill(signal);
      await ended;
    },
    async remove() {
      await hall.stop("SIGKILL");
      rmSync(folder, { recursive: true, force: true });
    },
    ask: (path, sent, headers) => ask(hall.address, path, sent, headers),
    asOwner: (path, sent) => hall.ask(`v1/owner/${path}`, { key: hall.ownersKey, ...sent }),
  };
  await hall.start();
  return hall;
}

/** For Playwright: a hall that lasts as long as one test. */
// eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from the pattern.
export async function hallFixture({}, use) {
  const hall = await startHall();
  await use(hall);
  await hall.remove();
}

// What the tests of real servers need from the machine, as root or not.

import { setTimeout as pause } from "node:timers/promises";

export const IS_ROOT = process.getuid() === 0;
const NOBODY = 65534;

/** Whom a server runs as. Neither Apache nor PostgreSQL will work as root. */
export const UNPRIVILEGED = IS_ROOT ? { uid: NOBODY, gid: NOBODY } : { uid: process.getuid(), gid: process.getgid() };

/** Tries until it does not throw, and gives its result. */
export async function eventually(attempt, seconds = 60) {
  for (const end = Date.now() + seconds * 1000; ; await pause(50)) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > end) throw error;
    }
  }
}

// The site's list of games, for Node.

import { execFileSync } from "node:child_process";

const root = new URL("../../", import.meta.url);
const ids = execFileSync("sh", ["scripts/lib/game-ids"], { cwd: root, encoding: "utf8" }).trim().split("\n");

/** @type {import("../../www/site/catalogue.js").Game[]} */
export const games = await Promise.all(
  ids.map(async (id) => ({ id, ...(await import(`${root}src/games/${id}/site.js`)).default })),
);

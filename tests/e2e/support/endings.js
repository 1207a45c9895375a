// Pinned saves, each a moment from its game's end, for tests that are about what comes after.

import { readFileSync } from "node:fs";
import { bodyOf, sealed } from "./seal.js";

const read = (name) => readFileSync(new URL(`../../fixtures/${name}.txt`, import.meta.url), "ascii").trim();

/** The address that resumes one. */
export const nearTheEnd = (game) => `#${read(`endings/${game}`)}`;

/** The same for a pinned recording whose last tick has no move in it. `run` tells it from any other in the same browser. */
export function aTickFromTheEnd(recording, run) {
  const fields = bodyOf(read(`recordings/${recording}`));
  const shorter = sealed("r1", fields.with(-2, fields.at(-2) - 1).join("."));
  return `#game=${fields[0]}&mode=${fields[2]}&continue=${run}&resume=1772366409826~0~none~${shorter}`;
}

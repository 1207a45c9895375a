// Pinned saves, each a moment from its game's end, for tests that are about what comes after.

import { readFileSync } from "node:fs";

/** The address that resumes one. */
export const nearTheEnd = (game) => `#${readFileSync(new URL(`../../fixtures/endings/${game}.txt`, import.meta.url), "ascii").trim()}`;

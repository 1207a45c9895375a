// A move in each game, of a kind that the game would not make by itself, for any browser.

import { expect } from "@playwright/test";

const PATIENCE = { timeout: 30_000, intervals: [50] };

/** The key, and the part of the game's detail that it changes. That is undefined until the key would be heeded. */
const MOVES = {
  columns: ["ArrowLeft", ({ falling }) => falling?.x],
  maze: ["ArrowRight", ({ walker }) => walker],
  batball: ["ArrowLeft", ({ bat }) => bat],
  geoglyph: ["ArrowRight", ({ cursor, settled }) => (settled ? cursor : undefined)],
  scramble: ["Enter", ({ players }) => players[0].marked],
};

/**
 * Holds a key until the game in play has answered it. `key(type, name)` sends a keyDown or a keyUp, and
 * `snapshot()` gives the element's, a moment later each time. A game with no move listed only gets a key.
 */
export async function steer(key, snapshot) {
  const [name, read] = MOVES[(await snapshot()).game] ?? ["ArrowLeft"];
  const now = async () => read((await snapshot()).detail);
  if (read) await expect.poll(now, PATIENCE).not.toBeUndefined();
  const before = read && (await now());
  await key("keyDown", name);
  if (read) await expect.poll(async () => (await now()) ?? before, PATIENCE).not.toEqual(before);
  await key("keyUp", name);
}

// scripts/lib/stage-assets writes assets.js, from each game's assets folder and title pictures.

/** By path from the package's folder. */
export const ASSET_URLS: Record<string, () => URL>;

/** The chooser opens on the first. */
export const GAME_IDS: string[];

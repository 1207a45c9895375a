// scripts/lib/stage-assets writes assets.js, from each game's assets folder.

/** By file name. */
export const ASSET_URLS: Record<string, URL>;

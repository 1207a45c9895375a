/** Names the build that this script belongs to. scripts/build fills it in, and marks the module to match. */
export const BUILD = "";

/** The fingerprint of the module that this script was built with. scripts/build fills it in. */
export const BUILD = "";

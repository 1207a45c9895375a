// The build puts the second module's fingerprint here. Until then, any module will do.
export const BUILD = "";

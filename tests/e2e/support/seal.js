// Seals, as docs/formats.md describes them, for records and links made without playing.

export function sealed(kind, body) {
  const checksum = Buffer.from(body).reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193) >>> 0, 0x811c9dc5);
  return `${kind}.${body.length}.${body}.${checksum.toString(16).padStart(8, "0")}`;
}

/** The fields inside a seal. */
export const bodyOf = (text) => text.split(".").slice(2, -1);

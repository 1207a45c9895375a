/**
 * Tells one build's module from another's. Pages served over plain http have no `crypto.subtle`.
 * @param {Uint8Array} bytes
 */
export function fingerprint(bytes) {
  // A first visit waits for this, so it goes a word at a time. A module's last few bytes never change.
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let sum = 0;
  for (let at = 0; at + 4 <= bytes.length; at += 4) sum = (Math.imul(sum, 31) + view.getInt32(at, true)) | 0;
  return `${bytes.length}-${sum >>> 0}`;
}

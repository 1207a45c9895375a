/**
 * Tells one build's module from another's. Pages served over plain http have no `crypto.subtle`.
 * @param {Uint8Array} bytes
 */
export function fingerprint(bytes) {
  let sum = 0;
  for (let at = 0; at < bytes.length; at++) sum = (Math.imul(sum, 31) + bytes[at]) >>> 0;
  return `${bytes.length}-${sum}`;
}

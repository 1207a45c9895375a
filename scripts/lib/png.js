// Writes PNGs with a palette, which pngjs cannot, and which makes pixel art a fraction of the size.

import { crc32, deflateSync } from "node:zlib";

/** @typedef {{ width: number, height: number, colour(x: number, y: number): number }} Picture */

const SIGNATURE = Buffer.from("89504e470d0a1a0a", "hex");

/** @param {number} value */
const word = (value) => Buffer.from([value >>> 24, value >>> 16, value >>> 8, value]);

/**
 * @param {string} name
 * @param {Buffer} data
 */
function chunk(name, data) {
  const body = Buffer.concat([Buffer.from(name), data]);
  return Buffer.concat([word(data.length), body, word(crc32(body))]);
}

/** @param {Picture} picture Its colours are 0xRRGGBB. */
export function encode({ width, height, colour }) {
  /** @type {Map<number, number>} */
  const palette = new Map();
  // Each row starts with a filter byte, left at 0 for none.
  const rows = Buffer.alloc((width + 1) * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const rgb = colour(x, y);
      const index = palette.get(rgb) ?? palette.size;
      if (index === palette.size) palette.set(rgb, index);
      rows[y * (width + 1) + 1 + x] = index;
    }
  }
  if (palette.size > 256) throw new Error(`A picture has ${palette.size} colours; 256 is the most.`);

  const eightBitsIndexed = Buffer.from([8, 3, 0, 0, 0]);
  return Buffer.concat([
    SIGNATURE,
    chunk("IHDR", Buffer.concat([word(width), word(height), eightBitsIndexed])),
    chunk("PLTE", Buffer.concat([...palette.keys()].map((rgb) => word(rgb).subarray(1)))),
    chunk("IDAT", deflateSync(rows, { level: 9 })),
    chunk("IEND", Buffer.alloc(0)),
  ]);
}

// The site's pictures, derived from the games' golden test pictures and the icon.

import { convertIndexedToRgb, decode, encode } from "fast-png";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { games } from "./catalogue.js";

/** @typedef {{ width: number, height: number, colour(x: number, y: number): number }} Picture Its colours are 0xRRGGBB. */

export const CARD = { width: 1440, height: 756 };

/**
 * @param {Uint8Array} png
 * @returns {Picture}
 */
export function pictureIn(png) {
  const image = decode(png);
  const { width, height } = image;
  const pixels = Buffer.from(image.palette ? convertIndexedToRgb(image) : image.data);
  const channels = pixels.length / (width * height);
  return { width, height, colour: (x, y) => pixels.readUIntBE(channels * (y * width + x), 3) };
}

/** @param {string} file */
function read(file) {
  if (!existsSync(file)) throw new Error(`The site needs ${file}. docs/adding-a-game.md says how to make it.`);
  return pictureIn(readFileSync(file));
}

/**
 * Writes a PNG with a palette, which makes pixel art a fraction of the size.
 * @param {string} file
 * @param {Picture} picture
 */
function write(file, { width, height, colour }) {
  /** @type {Map<number, number>} */
  const indices = new Map();
  const data = new Uint8Array(width * height).map((_, at) => {
    const rgb = colour(at % width, Math.floor(at / width));
    const index = indices.get(rgb) ?? indices.size;
    if (index === indices.size) indices.set(rgb, index);
    return index;
  });
  if (indices.size > 256) throw new Error(`${file} has ${indices.size} colours; 256 is the most.`);
  const palette = [...indices.keys()].map((rgb) => [rgb >> 16, (rgb >> 8) & 255, rgb & 255]);
  writeFileSync(file, encode({ width, height, data, palette, channels: 1, depth: 8 }, { zlib: { level: 9 } }));
}

/**
 * Enlarged by a whole number, to as near the width as may be. A browser can then scale it smoothly
 * to any size, and its pixels stay sharp and even.
 * @param {Picture} picture
 * @param {number} width
 * @returns {Picture}
 */
function enlarged(picture, width) {
  const scale = Math.max(1, Math.floor(width / picture.width));
  return {
    width: picture.width * scale,
    height: picture.height * scale,
    colour: (x, y) => picture.colour(Math.floor(x / scale), Math.floor(y / scale)),
  };
}

/**
 * A link preview: two screens side by side, on the masthead's red halftone.
 * @param {Picture[]} screens
 * @returns {Picture}
 */
function card(screens) {
  const half = CARD.width / 2;
  return {
    ...CARD,
    colour(x, y) {
      const side = Math.floor(x / half);
      const { width, height, colour } = screens[side];
      const across = x - (side ? half + 28 : half - 28 - width);
      const down = y - Math.floor((CARD.height - height) / 2);
      const outside = Math.max(-across, -down, across - width + 1, down - height + 1);
      if (outside <= 0) return colour(across, down);
      if (outside <= 12) return 0x17131f;
      const dot = Math.hypot((x % 18) - 8.5, (y % 18) - 8.5) < (8 * y) / CARD.height;
      return dot ? 0x8e1318 : 0xc8201e;
    },
  };
}

/**
 * The icon is nothing but rectangles on a grid of 16.
 * @param {number} size
 * @param {number} cells How many fit across. A margin lets a phone crop it to any shape.
 * @returns {Picture}
 */
function icon(size, cells) {
  const pattern = /x="(\d+)" y="(\d+)" width="(\d+)" height="(\d+)" fill="#(\w+)"/g;
  const rectangles = [...readFileSync("www/site/icon.svg", "utf8").matchAll(pattern)].map(
    (found) => [...found.slice(1, 5).map(Number), parseInt(found[5], 16)],
  );
  const scale = Math.floor(size / cells);
  const cell = (/** @type {number} */ pixel) => Math.floor((pixel - size / 2) / scale) + 8;
  return {
    width: size,
    height: size,
    colour(across, down) {
      const [x, y] = [cell(across), cell(down)];
      const top = rectangles.findLast(
        ([left, top, width, height]) => x >= left && x < left + width && y >= top && y < top + height,
      );
      return (top ?? rectangles[0])[4];
    },
  };
}

export function writePictures() {
  // Trunk's hook put every golden picture here.
  rmSync("dist/pictures", { recursive: true });
  mkdirSync("dist/pictures");
  for (const { id, sequels = [] } of games) {
    const [title, play] = ["title", "play"].map((scene) => read(`tests/golden/${id}/${scene}.png`));
    write(`dist/pictures/${id}-play.png`, enlarged(play, 1300));
    write(`dist/pictures/${id}-small.png`, play);
    write(`dist/pictures/${id}-card.png`, card([enlarged(title, 660), enlarged(play, 660)]));
    for (const { scene } of sequels) write(`dist/pictures/${id}-${scene}.png`, enlarged(read(`tests/golden/${id}/${scene}.png`), 1300));
  }
  // A first visit waits for one of these, and a palette halves it.
  for (const file of readdirSync("dist/pkg/posters")) write(`dist/pkg/posters/${file}`, read(`dist/pkg/posters/${file}`));
  for (const size of [192, 512]) write(`dist/pictures/icon-${size}.png`, icon(size, 19));
  write("dist/site/icon.png", icon(64, 16));
}

// Entries made without playing, from pinned recordings.

import { readFileSync } from "node:fs";

export const fixture = (name) => readFileSync(`tests/fixtures/${name}.txt`, "utf8").trim();

const bodyOf = (sealed) => sealed.split(".").slice(2, -1);

/** A recording of the round's game, entered under a name. */
export function entryOf(round, name, recording = fixture("recordings/columns-classic")) {
  const body = [...bodyOf(round), `u${Buffer.from(name).toString("hex")}`, ...bodyOf(recording).slice(-2)].join(".");
  const checksum = Buffer.from(body).reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193) >>> 0, 0x811c9dc5);
  return `e1.${body.length}.${body}.${checksum.toString(16).padStart(8, "0")}`;
}

export const wrapped = (text, between) => text.match(/.{1,60}/gs).join(between);

// Entries made without playing, from pinned recordings.

import { readFileSync } from "node:fs";
import { bodyOf, sealed } from "./seal.js";

export const fixture = (name) => readFileSync(`tests/fixtures/${name}.txt`, "utf8").trim();

/** A recording of the round's game, entered under a name. */
export function entryOf(round, name, recording = fixture("recordings/columns-classic")) {
  const body = [...bodyOf(round), `u${Buffer.from(name).toString("hex")}`, ...bodyOf(recording).slice(-2)].join(".");
  return sealed("e1", body);
}

export const wrapped = (text, between) => text.match(/.{1,60}/gs).join(between);

// Lays a module's functions out so that gzip finds more in common between them. It works on
// wasm-dis's text, where everything goes by name, so nothing that a function does can change.

import { functionBodies } from "./wasm-binary.js";

/** @typedef {{text: string, size: number, uses: Use[], score: number}} Candidate A function to place. */
/** @typedef {{sharers: Candidate[], recent: number}} Use Who has a phrase, and how many of them are recent. */

/** Few functions take more parameters than this. */
const FIRST_LOCAL = 6;
/** How many bytes in a row count as a phrase. */
const PHRASE = 6;
/** A phrase in more functions than this is everywhere, and says nothing about where one belongs. */
const MOST_SHARERS = 60;
/** Bytes. Near matches are the cheapest, so this is less than gzip's window. */
const RECENT = 20_000;

/**
 * Pads a function with unused locals, so that its first real one, usually the frame pointer, has
 * the same number as in every other function.
 * @param {string} text
 */
function alignLocals(text) {
  const parameters = text.slice(0, text.indexOf("\n")).split("(param ").length - 1;
  const padding = Array.from({ length: FIRST_LOCAL - parameters }, (_, index) => `(local $pad${index} i32) `);
  return text.replace("(local $", (first) => padding.join("") + first);
}

/** @param {Buffer} body */
function phrasesOf(body) {
  return new Set(Array.from({ length: body.length - PHRASE + 1 }, (_, start) => body.readUIntLE(start, PHRASE)));
}

/**
 * Takes next, each time, the function that has most of its rarer phrases in those just before it.
 * @param {string[]} texts
 * @param {Buffer[]} bodies The same functions, assembled.
 */
function byLikeness(texts, bodies) {
  /** @type {Map<number, Use>} */
  const known = new Map();
  const functions = bodies.map((body, index) => {
    /** @type {Candidate} */
    const candidate = { text: texts[index], size: body.length, uses: [], score: 0 };
    for (const phrase of phrasesOf(body)) {
      const use = known.get(phrase) ?? { sharers: [], recent: 0 };
      known.set(phrase, use);
      use.sharers.push(candidate);
      candidate.uses.push(use);
    }
    return candidate;
  });
  /** @param {Candidate} candidate @param {1 | -1} change Whether it is joining the recent ones or leaving. */
  const count = ({ uses }, change) => {
    for (const use of uses) {
      const wasRecent = use.recent > 0;
      use.recent += change;
      if (wasRecent === use.recent > 0 || use.sharers.length > MOST_SHARERS) continue;
      for (const sharer of use.sharers) sharer.score += change / Math.sqrt(use.sharers.length);
    }
  };

  /** @param {Candidate} candidate */
  const likeness = ({ score, uses }) => score / (uses.length + 60);
  const left = new Set(functions);
  const order = [];
  for (let oldest = 0, length = 0; left.size > 0; ) {
    const next = [...left].reduce((best, each) => (likeness(each) > likeness(best) ? each : best));
    left.delete(next);
    order.push(next);
    count(next, 1);
    for (length += next.size; length > RECENT && order[oldest] !== next; oldest++) {
      length -= order[oldest].size;
      count(order[oldest], -1);
    }
  }
  return order.map(({ text }) => text);
}

/**
 * @param {string} module What wasm-dis printed.
 * @param {(text: string) => Buffer} assemble
 */
export function laidOutForGzip(module, assemble) {
  const [head, ...functions] = module.slice(0, module.lastIndexOf(")")).split(/^(?= \(func )/m);
  const aligned = functions.map(alignLocals);
  const bodies = functionBodies(assemble(`${head}${aligned.join("")})`));
  return assemble(`${head}${byLikeness(aligned, bodies).join("")})`);
}

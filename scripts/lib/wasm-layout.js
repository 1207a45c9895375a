// Lays a module's functions out so that gzip finds more in common between them. It works on
// wasm-dis's text, where everything goes by name, so nothing that a function does can change.

import { functionBodies } from "./wasm-binary.js";

/** Few functions take more parameters than this. */
const FIRST_LOCAL = 6;
/** How many bytes in a row count as a phrase. */
const PHRASE = 5;
/** A phrase in more functions than this is everywhere, and says nothing about where one belongs. */
const MOST_SHARERS = 60;
/** Bytes. Near matches are the cheapest, so this is less than gzip's window. */
const RECENT = 8000;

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
  const functions = bodies.map((body, index) => ({ text: texts[index], size: body.length, phrases: phrasesOf(body), score: 0 }));
  /** @type {Map<number, {sharers: typeof functions, recent: number}>} */
  const uses = new Map();
  for (const each of functions) {
    for (const phrase of each.phrases) {
      if (!uses.has(phrase)) uses.set(phrase, { sharers: [], recent: 0 });
      uses.get(phrase).sharers.push(each);
    }
  }
  const count = ({ phrases }, change) => {
    for (const phrase of phrases) {
      const use = uses.get(phrase);
      const wasRecent = use.recent > 0;
      use.recent += change;
      if (wasRecent === use.recent > 0 || use.sharers.length > MOST_SHARERS) continue;
      for (const sharer of use.sharers) sharer.score += change / use.sharers.length;
    }
  };

  const likeness = ({ score, phrases }) => score / (phrases.size + 8);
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

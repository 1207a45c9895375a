// The little of wasm's binary format that the release build has to read and write itself.

/** The name of the one object that the module imports from. */
export const IMPORTS = "a";
const IMPORT_SECTION = 2;
const EXPORT_SECTION = 7;
const CODE_SECTION = 10;
const HEADER_LENGTH = 8;

/** @param {number} number @returns {number[]} Its LEB128 bytes. */
const encoded = (number) => (number < 128 ? [number] : [(number & 127) | 128, ...encoded(number >> 7)]);

/** @param {string} name */
const encodedName = (name) => [name.length, ...Buffer.from(name)];

/** A reader placed at the count of a section's entries. @param {Buffer} module @param {number} id */
function readSection(module, id) {
  let place = HEADER_LENGTH;
  /** @returns {number} */
  const number = () => {
    const byte = module[place++];
    return byte < 128 ? byte : (byte & 127) + 128 * number();
  };
  const field = () => {
    const length = number();
    return module.subarray(place, (place += length));
  };
  while (module[place++] !== id) field();
  const start = place;
  const length = number();
  return { number, field, start, end: place + length };
}

/** @param {Buffer} module */
export function functionBodies(module) {
  const { number, field } = readSection(module, CODE_SECTION);
  return Array.from({ length: number() }, field);
}

/**
 * Gives the imports and exports short names. wasm-opt can too, but it would rename `memory`, by
 * which tools measure a module.
 * @param {Buffer} module
 */
export function withShortNames(module) {
  /** @type {Map<string, string>} */
  const renamed = new Map();
  /** @param {Buffer} long */
  const shortened = (long) => {
    const name = long.toString();
    const short = name === "memory" ? name : `_${renamed.size}`;
    renamed.set(name, short);
    return encodedName(short);
  };
  let bytes = module;
  for (const id of [IMPORT_SECTION, EXPORT_SECTION]) {
    const { number, field, start, end } = readSection(bytes, id);
    const count = number();
    const section = encoded(count);
    for (let index = 0; index < count; index++) {
      if (id === IMPORT_SECTION && field()) section.push(...encodedName(IMPORTS));
      const [name, kind, target] = [shortened(field()), number(), number()];
      if (id === IMPORT_SECTION && kind !== 0) throw new Error("Only functions are expected as imports.");
      section.push(...name, kind, ...encoded(target));
    }
    bytes = Buffer.concat([bytes.subarray(0, start), Buffer.from([...encoded(section.length), ...section]), bytes.subarray(end)]);
  }
  return { bytes, renamed };
}

// Renames a module's imports. wasm-opt can only do that by renaming its exports too, `memory` included.

/** The name of the one object that the module imports from. */
export const IMPORTS = "a";
const IMPORT_SECTION = 2;
const HEADER_LENGTH = 8;

/** @param {number} number @returns {number[]} Its LEB128 bytes. */
const encoded = (number) => (number < 128 ? [number] : [(number & 127) | 128, ...encoded(number >> 7)]);

/** @param {string} name */
const encodedName = (name) => [name.length, ...Buffer.from(name)];

/** @param {Buffer} module */
export function withShortImports(module) {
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

  while (module[place++] !== IMPORT_SECTION) field();
  const start = place;
  number();
  const count = number();
  const section = encoded(count);
  /** @type {Map<string, string>} */
  const renamed = new Map();
  for (let index = 0; index < count; index++) {
    field();
    const name = field().toString();
    if (number() !== 0) throw new Error(`The import ${name} is not a function.`);
    const short = `_${index}`;
    renamed.set(name, short);
    section.push(...encodedName(IMPORTS), ...encodedName(short), 0, ...encoded(number()));
  }
  const rewritten = Buffer.from([...encoded(section.length), ...section]);
  return { bytes: Buffer.concat([module.subarray(0, start), rewritten, module.subarray(place)]), renamed };
}

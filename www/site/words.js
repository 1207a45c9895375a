// Numbers and lists as prose, which must stay true as games are added.

const NUMBERS = "no one two three four five six seven eight nine ten eleven twelve".split(" ");

/** @param {number} count */
export const inWords = (count) => NUMBERS[count] ?? String(count);

/** @param {string} text */
export const capitalised = (text) => text[0].toUpperCase() + text.slice(1);

/** @param {string[]} items */
export const listed = (items) => new Intl.ListFormat("en-GB").format(items);

// The oldest browsers that the README names have the features that the build uses, by MDN's data.
// Scripts are read by name alone, so a member counts only if nothing else of its name is old enough.

import { expect, test } from "@playwright/test";
import { transformSync } from "esbuild";
import { readFileSync, readdirSync } from "node:fs";
import { createRequire } from "node:module";

/** Used only where they exist, and what happens without them. */
const OPTIONAL = {
  audioSession: "only an iPhone has a silent switch",
  showPopover: "the window is filled by position and z-index alone",
  zoom: "the bar stays its usual size on a huge screen",
  dispose: "wasm-bindgen tests for it",
  "forced-color-adjust": "Safari has no forced colours",
};

const read = (file) => readFileSync(file, "utf8");
const found = (text, pattern) => [...new Set([...text.matchAll(pattern)].map((match) => match[1]))];
const [, chrome, firefox, safari] = read("README.md").match(/Chrome or Edge (\d+), Firefox (\d+) or Safari ([\d.]+\d)/);

const isOldEnough = (feature) =>
  Object.entries({ chrome, firefox, safari }).every(([browser, oldest]) =>
    [feature.__compat.support[browser]].flat().some(({ version_added: since, flags, version_removed: gone }) => {
      return !flags && !gone && parseFloat(String(since).replace("≤", "")) <= Number(oldest);
    }),
  );

/** Those of `names` that the tables know, but only as too new. */
function tooNew(names, tables) {
  return names.filter((name) => {
    const features = tables.flatMap((table) => [name, `${name}_static`].filter((key) => Object.hasOwn(table, key)).map((key) => table[key]));
    const known = features.filter((feature) => feature.__compat);
    return known.length > 0 && !known.some(isOldEnough) && !Object.hasOwn(OPTIONAL, name);
  });
}

const data = () => createRequire(import.meta.url)("@mdn/browser-compat-data");

function newStyles(text) {
  const { properties, selectors, types, "at-rules": rules } = data().css;
  const units = { ...Object.fromEntries(["s", "d", "l"].map((size) => [size, types.length[`viewport_percentage_units_${{ s: "small", d: "dynamic", l: "large" }[size]}`]])), cq: types.length.container_query_length_units };
  return [
    ...tooNew(found(text, /[{;]\s*([a-z][a-z-]*)\s*:/g), [properties]),
    ...tooNew(found(text, /[^\s:]::?([a-z-]+)[^;}]*\{/g), [selectors]),
    ...tooNew(found(text, /@([a-z-]+)/g), [rules]),
    ...tooNew(found(text, /([a-z-]+)\(/g), [types, types.color]),
    ...tooNew(found(text, /\d(cq|[sdl](?=v))[a-z]+\b/g), [units]),
  ];
}

function newScript(text) {
  const { api, javascript } = data();
  // Mangling lists every member that the script reads or writes.
  const members = Object.keys(transformSync(text, { mangleProps: /./, mangleCache: {} }).mangleCache);
  // One that the script gives a value of its own, as in `{ id: 1 }`, is taken to be its own.
  const own = new Set(found(text, /[{,;}]\s*(?:async |static )?(\w+)\s*(?=[:,}]|\([^()]*\)\s*\{)/g));
  return [
    ...tooNew(members.filter((name) => !own.has(name)), [api, ...Object.values(api), ...Object.values(javascript.builtins)]),
    ...tooNew(found(text, /new ([A-Z]\w+)/g), [api, javascript.builtins]),
  ];
}

test("the check knows a new feature from an old one", () => {
  expect(newStyles("a:has(b){color:light-dark(red,blue);field-sizing:content;inset:0}")).toEqual(["field-sizing", "light-dark"]);
  expect(newScript("Promise.withResolvers(); list.at(0); new EyeDropper()")).toEqual(["withResolvers", "EyeDropper"]);
});

test("the styles need nothing newer", () => {
  const skins = readdirSync("src/games").filter((id) => !id.includes(".")).map((id) => `src/games/${id}/skin.css`);
  const files = ["www/element/cabinet.css", "www/element/menus.css", "www/element/frame.js", "dist/site/site.css", "dist/site/frame.css", ...skins];
  for (const file of files) expect.soft(newStyles(read(file)), file).toEqual([]);
});

test("the scripts need nothing newer", () => {
  for (const file of ["dist/pkg/type-in-arcade.js", "dist/pkg/verify.js", "dist/site/main.js"]) expect.soft(newScript(read(file)), file).toEqual([]);
});

// The oldest browsers that the README names have the features that the build uses, by MDN's data.
// Scripts are read by name alone, so a member counts only if nothing else of its name is old enough.

import { expect, test } from "@playwright/test";
import { transformSync } from "esbuild";
import { readFileSync, readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { filesIn } from "../../scripts/lib/files.js";

/** Used only where they exist, and what happens without them. */
const OPTIONAL = {
  showPopover: "the window is filled by position and z-index alone",
  trustedTypes: "markup is given as plain text",
  createPolicy: "it is asked only of Trusted Types",
  wakeLock: "a kiosk's screen may sleep",
  released: "it is asked only of a wake lock",
  zoom: "the bar stays its usual size on a huge screen",
  "text-wrap": "headings wrap in the ordinary way",
  "field-sizing": "a message's box keeps its six rows",
  "overflow-anchor": "it turns off something that such a browser does not do",
  "scrollbar-width": "a scroll bar keeps its width",
  detached: "wasm-bindgen tests for it",
  dispose: "wasm-bindgen tests for it",
};

/** Names that new features share with members of our own, or with old ones that the data files elsewhere. */
const NAMESAKES = ["address", "element", "entry", "format", "limits", "subject", "to"];

const read = (file) => readFileSync(file, "utf8");
const found = (text, pattern) => [...new Set([...text.matchAll(pattern)].map((match) => match[1]))];
const [, chrome, firefox, safari] = read("README.md").match(/Chrome or Edge (\d+), Firefox (\d+) or Safari ([\d.]+\d)/);

/** The first version of a browser to have a feature, in whole or in part. */
function firstWith(feature, browser) {
  const entries = [feature.__compat.support[browser]].flat().filter((it) => !it.flags && (!it.version_removed || it.partial_implementation));
  return Math.min(...entries.map((it) => parseFloat(String(it.version_added).replace("≤", "")) || Infinity));
}

const OLDEST = Object.entries({ chrome, firefox, safari });
const isOldEnough = (feature) => OLDEST.every(([browser, oldest]) => firstWith(feature, browser) <= Number(oldest));
/** One that a browser lacks even now is no question of age, and fails that browser's own tests. */
const isEverywhere = (feature) => feature.__compat && OLDEST.every(([browser]) => firstWith(feature, browser) < Infinity);

/** Those of `names` that the tables know, but only as too new. */
function tooNew(names, tables) {
  return names.filter((name) => {
    const keys = [name, `${name}_static`];
    const known = tables.flatMap((table) => keys.filter((key) => Object.hasOwn(table, key)).map((key) => table[key])).filter(isEverywhere);
    return known.length > 0 && !known.some(isOldEnough) && !Object.hasOwn(OPTIONAL, name);
  });
}

const data = () => createRequire(import.meta.url)("@mdn/browser-compat-data");

function newStyles(text) {
  const { properties, selectors, types, "at-rules": rules } = data().css;
  const { viewport_percentage_units_small: s, viewport_percentage_units_dynamic: d, viewport_percentage_units_large: l } = types.length;
  const units = { s, d, l, cq: types.length.container_query_length_units };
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
    ...tooNew(members.filter((name) => !own.has(name) && !NAMESAKES.includes(name)), [api, ...Object.values(api), ...Object.values(javascript.builtins)]),
    ...tooNew(found(text, /new ([A-Z]\w+)/g), [api, javascript.builtins]),
  ];
}

test("the check knows a new feature from an old one", () => {
  expect(newStyles("a:has(b){color:light-dark(red,blue);transition-behavior:normal;inset:0}")).toEqual(["transition-behavior", "light-dark"]);
  expect(newScript("Promise.withResolvers(); list.at(0); new CustomStateSet()")).toEqual(["withResolvers", "CustomStateSet"]);
});

test("the styles need nothing newer", () => {
  const skins = readdirSync("src/games", { recursive: true }).filter((file) => file.endsWith(".css")).map((file) => `src/games/${file}`);
  const sheets = readdirSync("www/element", { recursive: true }).filter((file) => file.endsWith(".css")).map((file) => `www/element/${file}`);
  const files = [...sheets, "www/element/frame.js", "dist/site/site.css", "dist/site/frame.css", ...skins];
  for (const file of files) expect.soft(newStyles(read(file)), file).toEqual([]);
});

test("the scripts need nothing newer", () => {
  const scripts = filesIn("dist").filter((file) => file.endsWith(".js")).map((file) => `dist/${file}`);
  expect(scripts).toContain("dist/pkg/type-in-arcade.js");
  for (const file of scripts) expect.soft(newScript(read(file)), file).toEqual([]);
});

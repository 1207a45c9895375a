// The licences of everything in hall.cgi, from what Cargo knows of the crates that it links.

import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { filesIn } from "./files.js";

/** @typedef {{ name: string, version: string, source: string | null, license: string | null, authors: string[], repository: string | null, manifest_path: string }} Crate */

const LICENCE_FILE = /(^|\/)(licen[cs]e|unlicense|copying|copyright|notice)(?![^/]*\.rs$)[^/]*$/i;
/** SQLite's crate carries SQLCipher too, which is not compiled. */
const NOT_LINKED = /^(sqlcipher|tests|examples)\//;
/** Where Debian and Fedora keep the C library's licence. */
const LGPL = ["/usr/share/common-licenses/LGPL-2.1", "/usr/share/licenses/glibc/COPYING.LIB"];

/** @param {string} file */
const read = (file) => readFileSync(file, "utf8").replaceAll("\r\n", "\n").trimEnd();

/** @param {string[]} words */
const cargo = (...words) => execFileSync("cargo", [...words, "--locked"], { cwd: "src/hall", encoding: "utf8", maxBuffer: Infinity });

/**
 * Other people's crates that are in the program, and not only used to build it.
 * @returns {Crate[]}
 */
function linkedCrates() {
  const tree = cargo("tree", "--edges", "normal,no-proc-macro", "--prefix", "none");
  const linked = new Set(tree.match(/^\S+ v\S+/gm));
  /** @type {{ packages: Crate[] }} */
  const { packages } = JSON.parse(cargo("metadata", "--format-version", "1", "--filter-platform", "host-tuple"));
  return packages.filter(({ name, version, source }) => source && linked.has(`${name} v${version}`));
}

/** @param {Crate} crate */
function noticesOf(crate) {
  const folder = dirname(crate.manifest_path);
  const files = filesIn(folder).filter((file) => LICENCE_FILE.test(file) && !NOT_LINKED.test(file));
  const texts = files.map((file) => read(`${folder}/${file}`));
  if (crate.name === "libsqlite3-sys") texts.push(sqliteNotice(read(`${folder}/sqlite3/sqlite3.h`)));
  if (!texts.length && !crate.license) throw new Error(`${crate.name} has no licence, so it cannot be handed on.`);
  return texts;
}

/**
 * SQLite has no licence, but a note at the top of its header.
 * @param {string} header
 */
function sqliteNotice(header) {
  const version = header.match(/^#define SQLITE_VERSION +"(.+)"/m)?.[1];
  const note = header.slice("/*\n".length, header.indexOf("\n*****")).replace(/^\*\* ?/gm, "");
  return `SQLite ${version} is in the public domain.\n\n${note.trimEnd()}`;
}

/** @param {Crate} crate */
function credit({ name, version, license, authors, repository }) {
  const details = [license, authors.map((author) => author.replace(/ *<.*>/, "")).join(", "), repository];
  return [`${name} ${version}`, ...details.filter(Boolean)].join("\n    ");
}

/** Each different text comes once, under the names of all the crates that have it. */
export function hallNotices() {
  const crates = linkedCrates();
  /** @type {Map<string, Set<string>>} */
  const holders = new Map();
  for (const crate of crates) {
    for (const text of noticesOf(crate)) holders.set(text, (holders.get(text) ?? new Set()).add(crate.name));
  }
  const parts = [
    read("pkg/NOTICES.txt"),
    `${read("src/hall/pack/NOTICES.txt")}\n\n${crates.map(credit).join("\n")}`,
    ...[...holders].map(([text, names]) => `For ${[...names].join(", ")}:\n\n${text}`),
    ...LGPL.filter(existsSync).map((file) => `For the GNU C Library:\n\n${read(file)}`),
  ];
  return `${parts.join(`\n\n${"=".repeat(72)}\n\n`)}\n`;
}

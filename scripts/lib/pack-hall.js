// The last step of `scripts/hall pack`: names the program for a web server, and zips it with its instructions.

import { zipSync } from "fflate";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { hallNotices } from "./hall-notices.js";

const PROGRAM = "target/hall/hall.cgi";
const ZIP = "target/hall/type-in-arcade-hall.zip";
const MACHINES = new Map([["x64", "x86-64"], ["arm64", "64-bit ARM"]]);

/**
 * A zip keeps a file's mode if it says that it was made on Unix, which is system 3.
 * @param {Uint8Array} contents
 * @param {number} mode
 * @returns {import("fflate").ZippableFile}
 */
const withMode = (contents, mode) => [contents, { os: 3, attrs: (0o100000 | mode) << 16 }];

/** @param {string} text */
const forNotepad = (text) => withMode(Buffer.from(text.replaceAll("\n", "\r\n")), 0o644);

const program = readFileSync(process.argv[2]);
const { version } = JSON.parse(readFileSync("package.json", "utf8"));
const readme = readFileSync("src/hall/pack/README.txt", "utf8")
  .replace("VERSION", version)
  .replace("MACHINE", MACHINES.get(process.arch) ?? process.arch);
const files = { "hall.cgi": withMode(program, 0o755), "README.txt": forNotepad(readme), "NOTICES.txt": forNotepad(hallNotices()) };
const zip = zipSync(files, { level: 9 });

// A program that is running cannot be written over, only replaced.
rmSync(PROGRAM, { force: true });
writeFileSync(PROGRAM, program, { mode: 0o755 });
writeFileSync(ZIP, zip);
console.log(`${PROGRAM} is ${(program.length / 1e6).toFixed(1)} MB, and ${ZIP} is ${(zip.length / 1e6).toFixed(1)} MB.`);

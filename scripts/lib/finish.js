// The second half of scripts/build: turns Trunk's output into the finished site and package.

import { zipSync } from "fflate";
import { createHash } from "node:crypto";
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { bundlePackage, bundleSite, bundleWorker } from "./bundle.js";
import { games } from "./catalogue.js";
import { siteAddress, writePages } from "./pages.js";
import { writePictures } from "./pictures.js";
import { filledIn } from "./prose.js";
import { writeSingleFile } from "./single-file.js";

/** Pictures that only other people's sites show. */
const NOT_NEEDED_OFFLINE = /-(card|small)\.png$/;

/**
 * Paths for use in addresses. Node's own `recursive` is missing from 20.0, and gives backslashes on Windows.
 * @param {string} folder
 * @returns {string[]}
 */
const filesIn = (folder) =>
  readdirSync(folder, { withFileTypes: true })
    .flatMap((entry) => (entry.isDirectory() ? filesIn(`${folder}/${entry.name}`).map((file) => `${entry.name}/${file}`) : entry.name))
    .sort();

/** The licences travel with every copy of the code. */
function writeNotices() {
  const ofGames = games.map(({ id }) => `src/games/${id}/NOTICES`).filter(existsSync);
  const parts = ["LICENSE", "NOTICES", ...ofGames].map((file) => readFileSync(file, "utf8"));
  writeFileSync("dist/pkg/NOTICES.txt", parts.join(`\n${"=".repeat(72)}\n\n`));
}

/** A build is named by its contents, so the worker changes exactly when something else does. */
function describeBuild() {
  const files = filesIn("dist").filter((file) => !NOT_NEEDED_OFFLINE.test(file));
  const hash = createHash("sha256");
  for (const file of files) hash.update(file).update(readFileSync(`dist/${file}`));
  return { id: hash.digest("hex").slice(0, 12), files };
}

/** One folder to upload by FTP. */
function writeZip() {
  const { version } = JSON.parse(readFileSync("package.json", "utf8"));
  const readme = filledIn("www/package/README.txt").replace("VERSION", version);
  const site = ["club.js", "early.js", "frame.css", "frame.js", "icon.png", "icon.svg", "logo.svg", "site.css"];
  const built = ["embed.html", ...site.map((file) => `site/${file}`), ...filesIn("dist/pkg").map((file) => `pkg/${file}`)];
  const folder = {
    "README.txt": Buffer.from(readme.replaceAll("\n", "\r\n")),
    "example.html": Buffer.from(filledIn("www/package/example.html")),
    // The zip has no front page to go home to.
    "club.html": Buffer.from(readFileSync("dist/club.html", "utf8").replace('href="./"', 'href="embed.html"')),
    ...Object.fromEntries(built.map((file) => [file, readFileSync(`dist/${file}`)])),
  };
  writeFileSync("dist/type-in-arcade.zip", zipSync({ "type-in-arcade": folder }, { level: 9 }));
}

const quick = process.argv.includes("--quick");
const site = siteAddress(process.env.SITE_URL);

await bundlePackage(!quick);
await bundleSite(!quick);
writeNotices();
writePictures();
writePages(site);
writeFileSync("dist/manifest.webmanifest", filledIn("www/manifest.webmanifest"));
await bundleWorker(describeBuild());
writeZip();
await writeSingleFile(filesIn("dist"), site, !quick);
if (!quick) cpSync("dist/pkg", "pkg", { recursive: true });

// The game's title picture, shown where the game's own will be until the module arrives.
import { FIRST_GAME, POSTERS } from "./assets.js";
import { download } from "./download.js";
import { locate } from "./files.js";
import { once } from "./once.js";

/** The pictures have two pixels to each of their game's. */
const ENLARGEMENT = 2;

const fetchPicture = once((/** @type {import("./assets.js").PackageFile} */ file) =>
  download(locate(file), async (response) => createImageBitmap(await response.blob())),
);

/**
 * Fetched and drawn, since a strict policy that allows the module may still forbid an image.
 * It is only decoration, so it fails in silence.
 * @param {HTMLElement} frame
 * @param {string} game Empty for the chooser.
 */
export async function showPoster(frame, game) {
  const room = /** @type {HTMLElement | null} */ (frame.querySelector(".poster"));
  if (!room?.clientWidth || room.firstChild) return;
  const upright = room.clientHeight > room.clientWidth * 1.02;
  const id = game.trim().toLowerCase() || FIRST_GAME;
  // A game with only one layout has only one picture.
  const file = (upright && POSTERS[`${id}-upright`]) || POSTERS[id];
  if (!file) return;
  try {
    const picture = await fetchPicture(file);
    const canvas = Object.assign(document.createElement("canvas"), { width: picture.width, height: picture.height });
    canvas.getContext("2d")?.drawImage(picture, 0, 0);
    // As src/cabinet/src/fit.rs has it, so that the game takes the picture's place without a jump.
    const toDevice = devicePixelRatio * ENLARGEMENT;
    const most = Math.min(room.clientWidth / picture.width, room.clientHeight / picture.height) * toDevice;
    const whole = Math.floor(most + 0.004);
    const scale = whole >= most * (upright ? 0.92 : 0.78) ? whole : most;
    canvas.style.width = `${(picture.width * scale) / toDevice}px`;
    // As titles.css has it: a title leaves its spare border underneath, for the menu.
    canvas.style.bottom = `clamp(0px, 100% - ${(picture.height * scale) / toDevice}px, 180px)`;
    if (scale === whole) canvas.style.imageRendering = "pixelated";
    // Its corner is the colour of the machine's border.
    const border = Object.assign(document.createElement("canvas"), { width: 1, height: 1, className: "border" });
    border.getContext("2d")?.drawImage(picture, 0, 0);
    room.replaceChildren(border, canvas);
  } catch {
    // The notice alone will do.
  }
}

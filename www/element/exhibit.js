// Puts "How it works" in place of the cabinet. Its script, module and prose load only now.
import { fetchAsset } from "./download.js";
import { makeNotice } from "./frame.js";

/**
 * The part of the element that `inside/main.js` may use. After an upgrade the two can be of
 * different builds, so add to this but change nothing in it.
 * @typedef {object} Setting
 * @property {string} game
 * @property {HTMLElement} room The box to fill.
 * @property {AbortSignal} signal It ends when the exhibit does.
 * @property {(path: string) => Promise<ArrayBuffer>} fetchAsset
 * @property {{ poll(now: number): string[] | null }} sticks
 * @property {() => void} leave
 * @property {(error: unknown) => void} fail
 */

/**
 * @param {HTMLElement} frame
 * @param {Pick<Setting, "game" | "signal" | "sticks" | "leave"> & { report(message: string): void }} wish
 */
export function showExhibit(frame, { report, ...wish }) {
  const cabinet = /** @type {HTMLElement} */ (frame.querySelector(".cabinet"));
  let room = cabinet;
  /** @param {HTMLElement} next */
  function show(next) {
    const hadFocus = room.matches(":focus-within");
    Object.assign(next, { tabIndex: -1 }).classList.add("exhibit");
    // The cabinet listens on the frame. Buttons and fields here are not its own.
    for (const type of ["keydown", "keyup", "click", "pointerdown", "input", "change"]) {
      next.addEventListener(type, (event) => event.stopPropagation());
    }
    frame.prepend(next);
    if (hadFocus) (next.querySelector("button") ?? next).focus({ preventScroll: true });
    if (room !== cabinet) room.remove();
    room = next;
  }
  /** @param {unknown} error */
  function fail(error) {
    if (wish.signal.aborted) return;
    const message = `“How it works” could not run: ${/** @type {Error} */ (error).message.replace(/\.$/, "")}.`;
    show(makeNotice(message, "Back to the game", wish.leave));
    report(message);
  }

  show(makeNotice("Opening “How it works”…"));
  // Unseen, the title rests.
  cabinet.style.display = "none";
  wish.signal.addEventListener("abort", () => {
    cabinet.style.display = "";
    room.remove();
  });
  const unreachable = () => Promise.reject(new Error("pkg/inside/main.js did not load; check the connection, and reload the page"));
  import("./inside/main.js")
    .catch(unreachable)
    .then(({ open }) => open({ ...wish, room, fetchAsset, fail }))
    .catch(fail);
}

// Keeps the element's input from the page's handlers, which see only the element and not the button
// or field within it. The module itself stops each key press that a game or a menu takes.

const ALWAYS_OURS = [
  ...["touchstart", "touchmove", "touchend", "touchcancel", "click", "dblclick", "auxclick"],
  ...["beforeinput", "input", "compositionstart", "compositionupdate", "compositionend", "cut", "copy", "paste"],
];
const PRESSES = ["pointerdown", "mousedown"];
const MOVES = ["pointermove", "mousemove"];
const RELEASES = ["pointerup", "pointercancel", "mouseup"];

/** It looks into the shadow of "Inside the program" too. @param {Event} event @param {string} selector */
const within = (event, selector) => /** @type {Element} */ (event.composedPath()[0]).closest(selector);

/** @param {ShadowRoot} shadow @param {AbortSignal} signal */
export function keepInputIn(shadow, signal) {
  /** @param {string[]} types @param {(event: any) => unknown} isOurs */
  function keep(types, isOurs) {
    const stop = (/** @type {Event} */ event) => isOurs(event) && event.stopPropagation();
    for (const type of types) shadow.addEventListener(type, stop, { signal, passive: true });
  }

  keep(ALWAYS_OURS, () => true);
  keep(["contextmenu"], (event) => event.defaultPrevented || within(event, "input,textarea"));
  keep(["wheel"], (event) => {
    const boxes = [".scroller, .article", ".inside"].map((selector) => within(event, selector));
    return event.defaultPrevented || boxes.some((box) => box && box.scrollHeight > box.clientHeight);
  });

  // A drag that began on the page is the page's to the end.
  let pressed = false;
  keep(PRESSES, () => (pressed = true));
  keep(RELEASES, () => pressed);
  keep(MOVES, (event) => (event.buttons ? pressed : within(event, "[data-live] .picture")));
  const left = (/** @type {any} */ event) => {
    if (event.pointerType === "mouse" && !shadow.contains(event.relatedTarget)) pressed = false;
  };
  shadow.addEventListener("pointerout", left, { signal });

  // A key's release goes wherever its press went.
  /** @type {Record<string, boolean>} */
  const kept = {};
  shadow.addEventListener("keydown", (event) => (kept[/** @type {KeyboardEvent} */ (event).code] = true), { signal, capture: true });
  keep(["keydown"], (event) => (kept[event.code] = isForControl(event)));
  keep(["keypress", "keyup"], (event) => kept[event.code]);

  rescueTaps(shadow, signal);
}

/** @param {KeyboardEvent} event */
function isForControl(event) {
  if (within(event, "input,textarea")) return event.key !== "Tab";
  return Boolean(within(event, "button, a")) && (event.key === "Enter" || event.key === " ");
}

/**
 * After a tap of its own, FastClick swallows the next click on its way down, taking it for that tap's echo.
 * @param {ShadowRoot} shadow
 * @param {AbortSignal} signal
 */
function rescueTaps(shadow, signal) {
  /** @type {Event | undefined} */
  let arrived;
  /** @param {MouseEvent} event */
  function follow(event) {
    const target = /** @type {Node} */ (event.composedPath()[0]);
    const { detail, clientX, clientY } = event;
    const again = () => target.dispatchEvent(new MouseEvent("click", { bubbles: true, composed: true, detail, clientX, clientY }));
    if (event.composedPath().includes(shadow)) setTimeout(() => arrived === event || again());
  }
  shadow.addEventListener("click", (event) => event.isTrusted && (arrived = event), { signal, capture: true });
  shadow.addEventListener("touchend", () => document.addEventListener("click", follow, { signal, capture: true, once: true }), { signal });
}

// "Inside the program" by joystick. Left and right go through the controls in order, up and down scroll
// the article, and fire presses.
import { scroller } from "./layout.js";

/** How often to look for a pad, and to read one. */
const [SEARCH_MS, READ_MS] = [500, 16];
const SCROLL_PX = 60;

/**
 * @param {ShadowRoot} shadow
 * @param {import("./runner.js").Runner} runner
 * @param {import("../exhibit.js").Setting} setting
 */
export function steer(shadow, runner, { sticks, signal }) {
  /** Back is last, and so one push left of Step. Full screen is left out, as a browser does not grant it to a pad. */
  const stops = () => /** @type {HTMLElement[]} */ ([".bar", ".article", ".header"].flatMap((part) => [...shadow.querySelectorAll(`${part} button:not([data-do=full])`)]));

  /** @param {string} push */
  function follow(push) {
    const all = stops();
    const here = all.findIndex((stop) => stop === shadow.activeElement);
    // A browser does not count a pad as a keyboard, so it would draw no focus ring.
    shadow.host.toggleAttribute("data-steered", true);
    if (push === "up" || push === "down") return scroller(shadow).scrollBy(0, push === "up" ? -SCROLL_PX : SCROLL_PX);
    if (push === "fire" && here >= 0) return all[here].click();
    const step = Number(push === "right") - Number(push === "left");
    const next = here < 0 ? all[0] : all.at((here + step) % all.length);
    next?.focus({ preventScroll: true });
    next?.scrollIntoView({ block: "nearest" });
  }

  let timer = 0;
  function poll() {
    const pushes = runner.isOnScreen && !document.hidden ? sticks.poll(performance.now()) : null;
    timer = setTimeout(poll, pushes ? READ_MS : SEARCH_MS);
    for (const push of pushes ?? []) if (!signal.aborted) follow(push.toLowerCase());
  }
  poll();
  signal.addEventListener("abort", () => clearTimeout(timer));
  shadow.addEventListener("pointerdown", () => shadow.host.removeAttribute("data-steered"));
}

// The front page by joystick: any direction steps through the links that lead to a game, and fire follows one.

const STOPS = "#daily-link[href], #past-days summary, #past-days[open] a, #unfinished a, #entries a, #workings a";
/** @type {Record<string, number>} */
const STEPS = { up: -1, left: -1, down: 1, right: 1 };

/** @param {string} push "up", "down", "left", "right", "fire", or "join" for a new pad. */
function steer(push) {
  if (document.querySelector("dialog[open]")) return;
  const stops = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(STOPS)]);
  const here = stops.findIndex((stop) => stop === document.activeElement);
  if (push === "fire" && here >= 0) return stops[here].click();

  const step = STEPS[push] ?? 0;
  const next = here < 0 ? stops.find((stop) => stop.closest(".entry")) : stops.at((here + step) % stops.length);
  // A browser does not count a pad as a keyboard, so it would draw no focus ring.
  document.body.classList.add("steered");
  next?.focus({ preventScroll: true });
  (next?.closest(".entry") ?? next)?.scrollIntoView({ block: "nearest" });
}

/**
 * Polls the sticks, slowly while there are none, until the function that it returns is called.
 * @param {{ poll(now: number): string[] | null, free(): void }} sticks
 */
export function steerBy(sticks) {
  let timer = 0;
  const poll = () => {
    const pushes = sticks.poll(performance.now());
    timer = setTimeout(poll, pushes ? 16 : 500);
    for (const push of pushes ?? []) steer(push.toLowerCase());
  };
  poll();
  return () => {
    clearTimeout(timer);
    sticks.free();
  };
}

addEventListener("pointerdown", () => document.body.classList.remove("steered"));

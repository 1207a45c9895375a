// Clicks, taps, keys and typing, as orders for the exhibit.

/** How many of its own heights each key scrolls the article, wherever the focus is. @type {Record<string, number>} */
const SCROLLS = { ArrowUp: -0.12, ArrowDown: 0.12, PageUp: -0.85, PageDown: 0.85, Home: -99, End: 99 };

/**
 * @param {ShadowRoot} shadow
 * @param {import("./runner.js").Runner} runner
 * @param {import("../exhibit.js").Setting} setting
 */
export function listen(shadow, runner, { room, leave, signal }) {
  /** @param {string} type @param {(event: any) => unknown} listener */
  const on = (type, listener) => shadow.addEventListener(type, listener, { signal });
  /** @param {string} id @param {boolean} isOn */
  const turn = (id, isOn) => runner.order(id, (sandbox) => sandbox.turn(id, isOn));
  /** @param {string} id @param {string} text */
  const set = (id, text) => runner.order(id, (sandbox) => sandbox.set(id, text));
  const showRefusal = () => shadow.querySelector(".refusal:not(:empty)")?.scrollIntoView({ block: "nearest" });

  /** By `data-do`. @type {Record<string, (id: string, button: HTMLElement) => unknown>} */
  const actions = {
    leave,
    full: () => (document.fullscreenElement ? document.exitFullscreen() : room.parentElement?.requestFullscreen())?.catch(() => {}),
    step: () => runner.step(),
    slow: () => runner.toggle("slow"),
    run: () => runner.toggle("run"),
    reset: () => runner.reset(),
    press: (id) => runner.order(id, (sandbox) => sandbox.press(id)),
    turn: (id, button) => turn(id, !button.matches("[aria-checked=true], [aria-pressed=true]")),
    set: (id, button) => set(id, button.dataset.to ?? ""),
  };

  on("click", ({ target, offsetX, offsetY }) => {
    const button = target.closest("[data-do]");
    if (button) actions[button.dataset.do](button.dataset.id, button);
    if (target instanceof HTMLCanvasElement) {
      const [x, y] = [(offsetX * target.width) / target.clientWidth, (offsetY * target.height) / target.clientHeight];
      runner.order("", (sandbox) => sandbox.pick(x, y));
    }
    showRefusal();
  });

  on("input", ({ target }) => (target.dataset.typing = "true"));
  // Safari does not count a value as changed if it was changed back, so `change` will not do.
  /** @param {HTMLInputElement} field */
  function accept(field) {
    if (!field.dataset.typing) return;
    delete field.dataset.typing;
    set(field.dataset.id ?? "", field.value);
    showRefusal();
  }
  on("focusout", ({ target }) => accept(target));

  /** The ids of the machine's keys, by the real keys that are holding them. @type {Map<string, string>} */
  const held = new Map();
  /** @param {string} code */
  function release(code) {
    const id = held.get(code);
    if (held.delete(code) && id) turn(id, false);
  }
  on("keydown", (/** @type {KeyboardEvent} */ event) => {
    const { code, key, target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (key === "Escape") return leave();
    if (target instanceof HTMLInputElement) return key === "Enter" && accept(target);
    const article = /** @type {HTMLElement} */ (shadow.querySelector(".article"));
    const id = runner.keys.find(({ codes }) => codes.includes(code))?.id;
    // With the focus on the article, the browser scrolls it.
    if ((!id && !SCROLLS[key]) || (target === article && code.startsWith("Arrow"))) return;
    event.preventDefault();
    if (!id) return article.scrollBy(0, SCROLLS[key] * article.clientHeight);
    if (!held.has(code)) turn(id, true);
    held.set(code, id);
  });
  on("keyup", ({ code }) => release(code));
  room.addEventListener("focusout", () => [...held.keys()].forEach(release), { signal });
}

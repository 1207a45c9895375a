// The whole of "Inside the program" as HTML: what stays in view, the article, and the bar.
import { article, marked, refusalOf } from "./article.js";
import { tag } from "./patch.js";

/** @typedef {import("./sheet.js").View} View */

/** @param {View} view */
export function layout(view) {
  // It takes the focus at a click on nothing in particular, so that keys then work.
  return tag("div", { class: "inside", tabindex: -1 }, header(view), monitor(view), article(view), bar(view));
}

/** The article scrolls by itself, unless the box is so small that everything does. @param {ShadowRoot} shadow */
export function scroller(shadow) {
  const article = /** @type {HTMLElement} */ (shadow.querySelector(".article"));
  return getComputedStyle(article).overflowY === "auto" ? article : /** @type {HTMLElement} */ (article.parentElement);
}

/** @param {string} action @param {string} label @param {import("./patch.js").Attributes} [attributes] */
const button = (action, label, attributes) => tag("button", { "data-do": action, ...attributes }, label);

/** @param {View} view */
function header({ label }) {
  const title = tag("h2", {}, tag("small", {}, `Inside the program: ${label.game}`), " ", label.subject);
  const fullScreen = document.fullscreenEnabled ? [button("full", "Full screen")] : [];
  return tag("div", { class: "header" }, button("leave", "Back", { class: "back" }), title, ...fullScreen);
}

/** @param {View} view */
function monitor({ label: { size, pixelWidth }, sheet, pace, refusal }) {
  const shape = (size.x * pixelWidth) / size.y;
  const canvas = tag("canvas", { width: size.x, height: size.y, "aria-hidden": true });
  const readings = sheet.readings.map(({ name, value }) => tag("div", {}, tag("dt", {}, name), tag("dd", {}, value)));
  // A screen reader could not keep up with a run.
  const account = { class: "account", role: "status", "aria-live": pace ? "off" : "polite", tabindex: 0, "data-stopped": sheet.stopped };
  return tag(
    "div",
    { class: "monitor", "data-wide": shape > 1.5, "--shape": shape },
    tag("div", { class: "screen" }, canvas),
    tag("dl", {}, ...readings),
    tag("p", account, ...(refusal?.id === "" ? refusalOf("", refusal) : marked(sheet.account))),
  );
}

/** @param {View} view */
function bar({ sheet, pace }) {
  const stopped = { "aria-disabled": sheet.stopped || undefined };
  const transport = [
    button("step", "Step", { class: "main", ...stopped }),
    button("slow", "Slow", { "aria-pressed": pace === "slow", ...stopped }),
    button("run", "Run", { "aria-pressed": pace === "run", ...stopped }),
    button("reset", "Reset"),
  ];
  const keys = sheet.keys.map(({ id, label, down }) => button("turn", label, { class: "key", "data-id": id, "aria-pressed": down ?? undefined }));
  return tag(
    "div",
    { class: "bar" },
    tag("div", { class: "transport" }, ...transport),
    ...(keys.length ? [tag("div", { class: "keys", role: "group", "aria-label": "The game’s keys" }, ...keys)] : []),
  );
}

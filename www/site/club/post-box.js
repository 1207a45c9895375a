// Text to post, in a choice of forms.

import { copyFrom, make } from "../dom.js";
import { save, say } from "./widgets.js";

/** @typedef {import("./posts.js").Forms} Forms */

/** @param {Element} element */
function isInSight(element) {
  const { top, bottom } = element.getBoundingClientRect();
  return element.matches(":focus-within") || (bottom > 0 && top < innerHeight);
}

/**
 * Makes a box for a post, and gives the function that offers one in it.
 *
 * A table's post changes throughout with every page of a thread, and is wanted only after the last. So a box
 * that is out of sight is emptied, and written when it is scrolled to or takes the focus.
 * @param {HTMLElement} holder
 * @param {string} label
 * @returns {(forms: Forms, title: string) => void} The title names any file.
 */
export function postBox(holder, label) {
  const field = make("textarea", { readOnly: true, rows: 6 });
  const status = make("span", {});
  const note = make("p", { className: "advice" });
  const copy = make("button", { type: "button", className: "button" }, "Copy");
  const download = make("button", { type: "button", className: "button plain", hidden: true }, "Save as a file");
  const tabs = make("fieldset", { className: "forms" });
  field.setAttribute("aria-label", label);
  tabs.setAttribute("aria-label", `${label}, as`);
  status.setAttribute("role", "status");
  holder.append(tabs, field, note, make("p", { className: "action" }, copy, download, status));

  let offered = { forms: /** @type {Forms} */ ({}), title: "" };
  let isWritten = true;
  const write = () => {
    const { forms, title } = offered;
    const { text, file, advice = "" } = forms[/** @type {HTMLInputElement} */ (tabs.querySelector(":checked")).value]();
    say(note, advice);
    field.value = text.replace(/^\ufeff/, "");
    say(status, "");
    download.hidden = !file;
    download.onclick = () => save(`${title.toLowerCase().match(/[\p{L}\p{N}]+/gu)?.join("-") ?? "table"}.${file?.extension}`, file?.text ?? "");
    isWritten = true;
    watcher.disconnect();
  };
  const catchUp = () => isWritten || write();
  const watcher = new IntersectionObserver((changes) => changes.some((it) => it.isIntersecting) && catchUp());
  holder.addEventListener("focusin", catchUp);
  // A screen reader can press a button without giving it the focus.
  holder.addEventListener("click", catchUp, { capture: true });
  tabs.onchange = write;
  copy.onclick = async () => say(status, await copyFrom(field));

  return (forms, title) => {
    offered = { forms, title };
    if (!tabs.hasChildNodes()) {
      tabs.append(...Object.keys(forms).map((value, index) => make("label", {}, make("input", { type: "radio", name: holder.id, value, checked: index === 0 }), value)));
    }
    if (isInSight(holder)) return write();
    field.value = "";
    isWritten = false;
    watcher.observe(holder);
  };
}

// Plays any row's replay for the owner, even one that is hidden or withheld.

import { find } from "../dom.js";
import { askAsOwner } from "./key.js";

/** @param {string} id @param {string} title */
export async function watchReplay(id, title) {
  const [recording] = await Promise.all([askAsOwner("replay", { id }), import("../../pkg/type-in-arcade.js")]);
  const [dialog, stage] = [find("#replay", HTMLDialogElement), find("#replay-stage")];
  const arcade = document.createElement("type-in-arcade");
  arcade.setAttribute("replay", recording);
  find("#replay-heading").textContent = title;
  find("#replay-close").onclick = () => dialog.close();
  dialog.onclose = () => stage.replaceChildren();
  addEventListener("hashchange", () => dialog.close(), { once: true });
  stage.replaceChildren(arcade);
  if (!dialog.open) dialog.showModal();
}

// Registers the worker that keeps the site for offline use, and moves to a new build between games.

import { internals } from "../pkg/type-in-arcade.js";
import { isFinished } from "./dom.js";
import { registerWorker } from "./trusted.js";

/** Whether a newer build than this page's has taken over. */
let stale = false;

/** Does nothing while a game or the embed panel is open. */
export function reloadIfStale() {
  const idle = document.body.dataset.view === "front" && !document.querySelector("dialog[open]");
  if (stale && idle) location.reload();
}

/** The zip and the single file are not kept for offline use, so the page offers them only while there is a connection. */
export function followConnection() {
  const note = () => document.documentElement.toggleAttribute("data-offline", !navigator.onLine);
  for (const type of ["online", "offline"]) addEventListener(type, note);
  note();
}

export async function keepOffline() {
  // Plain http has no workers, and an embed must not leave one behind.
  if (!isFinished || top !== self || !("serviceWorker" in navigator)) return;
  try {
    const workers = navigator.serviceWorker;
    let controlled = Boolean(workers.controller);
    workers.addEventListener("controllerchange", () => {
      stale = controlled;
      controlled = true;
      reloadIfStale();
    });
    // The worker downloads the whole site, so on a slow line it must wait for the module. If that
    // fails because the cache holds parts of two builds, the worker's whole one is the cure.
    await internals.core().catch(() => {});
    // The game that the address opens has asked for its dictionary by the next task.
    await new Promise((resolve) => setTimeout(resolve));
    await internals.assetsSettled();
    const registration = await registerWorker("service-worker.js");
    // An installed app may stay open for weeks. Offline, the check just fails.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) registration.update().catch(() => {});
    });
  } catch {
    // Private windows may refuse a worker. The site then works as any other page does.
  }
}

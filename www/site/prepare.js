// A game's own page needs no script, but a visit to it should leave the arcade ready for offline play.

// Plain http has no workers, and a private window may refuse one.
if (top === self) navigator.serviceWorker?.register("../service-worker.js").catch(() => {});

// A game's own page needs no script, but a visit to it should leave the arcade ready for offline play.

import { showHallParts } from "./own-hall.js";
import { registerWorker } from "./trusted.js";

showHallParts();

// Plain http has no workers, and a private window may refuse one.
if (top === self && "serviceWorker" in navigator) registerWorker("../service-worker.js").catch(() => {});

// Keeps a kiosk's screen on, where the browser allows: on https, and in a frame only if it may.

/**
 * A switch, which goes off for good with `signal`.
 * @param {AbortSignal} signal
 * @returns {(on: boolean) => void}
 */
export function wakeLock(signal) {
  let wanted = false;
  let turn = Promise.resolve();
  /** @type {WakeLockSentinel | undefined} */
  let lock;

  async function update() {
    const held = lock && !lock.released;
    if (!wanted || signal.aborted) await lock?.release();
    else if (!held && !document.hidden) lock = await navigator.wakeLock?.request("screen");
  }
  // One at a time, so that no lock is lost track of. A refusal is tried again at the next chance.
  const soon = () => void (turn = turn.then(update).catch(() => {}));

  // Hiding the page lets the lock go, and Safari grants one only after a press.
  for (const kind of ["visibilitychange", "pointerup", "keydown"]) {
    document.addEventListener(kind, () => wanted && soon(), { signal, capture: true });
  }
  signal.addEventListener("abort", soon);
  return (on) => {
    wanted = on;
    soon();
  };
}

// A frame clock that moves only when a test moves it, so that no test sleeps or races a game.

/** Runs in the page, before its own scripts. */
function fakeClock() {
  const real = { set: setTimeout.bind(window), clear: clearTimeout.bind(window) };
  const frames = new Map();
  const timers = new Map();
  let now = 1000;
  // Well clear of the browser's own handles.
  let handle = 1e6;

  performance.now = () => now;
  window.requestAnimationFrame = (callback) => (frames.set(++handle, callback), handle);
  window.cancelAnimationFrame = (id) => void frames.delete(id);
  // A timer of no length only gives way to other work, so it stays real.
  window.setTimeout = (callback, wait, ...rest) => {
    if (!(wait > 0)) return real.set(callback, 0, ...rest);
    timers.set(++handle, { due: now + wait, run: () => callback(...rest) });
    return handle;
  };
  window.clearTimeout = (id) => void (timers.delete(id) || real.clear(id));

  const earliest = (end) => [...timers].filter(([, { due }]) => due <= end).sort((a, b) => a[1].due - b[1].due)[0];

  window.frameClock = {
    /** One frame of a display of `hz`, after the timers that fall due before it. */
    async step(hz = 60) {
      const end = now + 1000 / hz;
      for (let next; (next = earliest(end)); await null) {
        timers.delete(next[0]);
        now = Math.max(now, next[1].due);
        next[1].run();
      }
      now = end;
      for (const [id, callback] of [...frames]) {
        if (frames.delete(id)) await callback(now);
      }
    },
  };
}

/** Stops time in every page that a Page or a BrowserContext loads from now on. */
export function installClock(target) {
  return target.addInitScript(fakeClock);
}

/** Shows `count` frames in a Page or a Frame. At 60 Hz each is one tick. */
export function advance(page, count = 1, hz = 60) {
  return page.evaluate(
    async ([count, hz]) => {
      for (let frame = 0; frame < count; frame++) await window.frameClock.step(hz);
    },
    [count, hz],
  );
}

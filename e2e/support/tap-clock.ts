/**
 * Runs in the page, and takes over the timers that hold off a second tap. They end at once, since a test never taps
 * twice by mistake, unless it has called `holdTapClock()`: they then end as it calls `passTapTime(ms)`.
 */
export function tapClock(guardMs) {
  const later = window.setTimeout;
  const held = new Map();
  let now = null;
  const wrapped = {
    setTimeout:
      (inner) =>
      (callback, delay, ...rest) => {
        if (delay !== guardMs) return inner(callback, delay, ...rest);
        const id = later(() => now === null && held.delete(id) && callback());
        held.set(id, { at: now + delay, callback });
        return id;
      },
    clearTimeout: (inner) => (id) => held.delete(id) || inner(id),
  };
  // Playwright's own clock replaces both, and may stand still.
  for (const [name, wrap] of Object.entries(wrapped)) {
    let current = wrap(window[name]);
    const set = (inner) => {
      current = wrap(inner);
    };
    Object.defineProperty(window, name, { get: () => current, set });
  }
  window.holdTapClock = () => {
    now ??= 0;
  };
  window.passTapTime = (ms) => {
    now += ms;
    for (const [id, { at, callback }] of held) if (at <= now && held.delete(id)) callback();
  };
}

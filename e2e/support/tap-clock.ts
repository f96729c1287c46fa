/**
 * Runs in the page, and takes over the timers that hold off a second tap. They end at once, since a test never taps
 * twice by mistake, unless it has called `holdTapClock()`: they then end as it calls `passTapTime(ms)`.
 */
export function tapClock(guardMs) {
  const { setTimeout: later, clearTimeout: cancel } = window;
  const held = new Map();
  let now = null;
  window.setTimeout = (callback, delay, ...rest) => {
    if (delay !== guardMs) return later(callback, delay, ...rest);
    if (now === null) return later(callback);
    const id = later(() => {});
    held.set(id, { at: now + delay, callback });
    return id;
  };
  window.clearTimeout = (id) => held.delete(id) || cancel(id);
  window.holdTapClock = () => {
    now ??= 0;
  };
  window.passTapTime = (ms) => {
    now += ms;
    for (const [id, { at, callback }] of held) if (at <= now && held.delete(id)) callback();
  };
}

/**
 * Runs in the page, and makes its frames, timers and socket late, as a busy machine would. A test that reads the page
 * without waiting for it then fails at once, instead of now and then.
 */
export function lag(ms) {
  const { setTimeout: later, requestAnimationFrame: nextFrame } = window;
  window.setTimeout = (callback, delay = 0, ...rest) => later(callback, delay + ms, ...rest);

  const frames = new Set();
  window.requestAnimationFrame = (callback) => {
    const frame = later(() => nextFrame((time) => frames.delete(frame) && callback(time)), ms);
    frames.add(frame);
    return frame;
  };
  window.cancelAnimationFrame = (frame) => frames.delete(frame);

  // Each page has its own delay, so that no screen can be taken as proof of another.
  const delay = ms * 2 * Math.random();
  const held = new WeakSet();
  window.WebSocket = class extends WebSocket {
    constructor(...address) {
      super(...address);
      const holdBack = (event) => {
        if (held.has(event)) return;
        event.stopImmediatePropagation();
        const again = new event.constructor(event.type, event);
        held.add(again);
        later(() => this.dispatchEvent(again), delay);
      };
      for (const type of ['message', 'close']) this.addEventListener(type, holdBack);
    }
  };
}

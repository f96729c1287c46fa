/** Runs in the page: a loop that asks for frame after frame gets a few a second. Turning wheels took most of a run's CPU. */
export function fewFrames() {
  const { requestAnimationFrame: nextFrame, cancelAnimationFrame: cancel, setTimeout: later } = window;
  const waiting = new Set();
  const seen = new WeakSet();
  let serial = 0;
  window.requestAnimationFrame = (callback) => {
    if (!seen.has(callback)) return seen.add(callback) && nextFrame(callback);
    const id = --serial;
    waiting.add(id);
    later(() => nextFrame((time) => waiting.delete(id) && callback(time)), 300);
    return id;
  };
  window.cancelAnimationFrame = (id) => waiting.delete(id) || cancel(id);

  // The flat wheel is moved by the browser. With no duration, it moves only when the page renews its steps.
  const { animate } = Element.prototype;
  Element.prototype.animate = function (steps, options) {
    return animate.call(this, steps, options?.id === 'wheel' ? 0 : options);
  };
}

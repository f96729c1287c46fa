/** Lets every promise that is ready run. */
export const settle = () => new Promise(setImmediate);

/** Time that passes only when a test says so. */
export class FakeClock {
  time = 0;
  dateOffset = Date.UTC(2026, 0, 1);
  timers = [];

  elapsed = () => this.time;
  date = () => this.dateOffset + this.time;

  after(delayMs, callback) {
    const timer = { at: this.time + Math.max(0, delayMs), callback };
    const later = this.timers.findIndex(({ at }) => at > timer.at);
    this.timers.splice(later < 0 ? this.timers.length : later, 0, timer);
    return () => {
      const index = this.timers.indexOf(timer);
      if (index >= 0) this.timers.splice(index, 1);
    };
  }

  async advance(ms, pause = settle) {
    const end = this.time + ms;
    await pause();
    while (this.timers[0]?.at <= end) {
      const { at, callback } = this.timers.shift();
      this.time = Math.max(this.time, at);
      callback();
      await pause();
    }
    this.time = end;
  }
}

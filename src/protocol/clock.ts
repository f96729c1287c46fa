export type Cancel = () => void;

/** Time, for both ends of the wire. Tests pass their own. */
export interface Clock {
  /** Milliseconds from any origin. It never goes back, whatever happens to the date. */
  elapsed(): number;
  /** Milliseconds since 1970. */
  date(): number;
  after(delayMs: number, callback: () => void): Cancel;
}

export const systemClock: Clock = {
  elapsed: () => performance.now(),
  date: () => Date.now(),
  after(delayMs, callback) {
    const timer = setTimeout(callback, delayMs);
    return () => clearTimeout(timer);
  },
};

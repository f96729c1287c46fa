import { type Clock, systemClock } from '../../protocol/clock.ts';

/** A timer of no delay would still wait a millisecond or two, and every acknowledgement is behind one. */
export const serverClock: Clock = {
  ...systemClock,
  after(delayMs, callback) {
    if (delayMs > 0) return systemClock.after(delayMs, callback);
    const immediate = setImmediate(callback);
    return () => clearImmediate(immediate);
  },
};

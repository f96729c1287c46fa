import { type Clock, systemClock } from '../protocol/clock.ts';

/**
 * Its timers ring at the end of their turn of the event loop. A broadcast that fell due while a busy server slept
 * then follows the commit of that turn, and carries its changes too.
 */
export const serverClock: Clock = {
  ...systemClock,
  after(delayMs, callback) {
    let immediate: NodeJS.Immediate | undefined;
    const timer = setTimeout(() => {
      immediate = setImmediate(callback);
    }, delayMs);
    return () => {
      clearTimeout(timer);
      clearImmediate(immediate);
    };
  },
};

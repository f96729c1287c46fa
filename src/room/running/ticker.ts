import type { Cancel, Clock } from '../../protocol/clock.ts';

const TICK_MS = 500;

/** Calls every room of a house twice a second. They share one timer, since waking the process costs more than a tick. */
export class Ticker {
  private readonly clock: Clock;
  private readonly listeners = new Set<() => void>();
  private cancelTick: Cancel | undefined;

  constructor(clock: Clock) {
    this.clock = clock;
  }

  add(onTick: () => void): Cancel {
    if (this.listeners.size === 0) this.awaitTick();
    this.listeners.add(onTick);
    return () => {
      this.listeners.delete(onTick);
      if (this.listeners.size === 0) this.cancelTick?.();
    };
  }

  private awaitTick(): void {
    this.cancelTick = this.clock.after(TICK_MS, () => {
      this.awaitTick();
      for (const onTick of this.listeners) onTick();
    });
  }
}

import type { Cancel, Clock } from '../../protocol/clock.ts';

/** A timer that may ring early, so that it need not be set again at each command. */
export class Alarm {
  private readonly clock: Clock;
  private readonly onRing: () => void;
  private pending: { at: number; cancel: Cancel } | undefined;

  constructor(clock: Clock, onRing: () => void) {
    this.clock = clock;
    this.onRing = onRing;
  }

  ringWithin(delayMs: number): void {
    const at = this.clock.elapsed() + delayMs;
    if (this.pending && this.pending.at <= at + 1) return;
    this.cancel();
    this.pending = { at, cancel: this.clock.after(delayMs, () => this.ring()) };
  }

  cancel(): void {
    this.pending?.cancel();
    this.pending = undefined;
  }

  private ring(): void {
    this.pending = undefined;
    this.onRing();
  }
}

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

import type { Cancel, Clock } from '../../protocol/clock.ts';

/** About a millisecond of writes. */
const SLICE = 40;
/** Slices grow with the backlog, so that it never takes many more than this to clear. */
const MAX_SLICES = 25;

interface Receiver {
  send(json: string): void;
}

/** Writes to spectators a slice at a time, so that a player's bet never waits behind a thousand of them. */
export class SpectatorOutbox {
  private readonly clock: Clock;
  private readonly queue: { json: string; waiting: Receiver[] }[] = [];
  private cancel: Cancel | undefined;

  constructor(clock: Clock) {
    this.clock = clock;
  }

  tell(json: string, waiting: Receiver[]): void {
    if (waiting.length === 0) return;
    this.queue.push({ json, waiting });
    if (!this.cancel) this.writeSlice();
  }

  /** Writes all that is left, now. */
  finish(): void {
    this.write(Number.POSITIVE_INFINITY);
  }

  private writeSlice(): void {
    const backlog = this.queue.reduce((sum, { waiting }) => sum + waiting.length, 0);
    this.write(Math.max(SLICE, backlog / MAX_SLICES));
  }

  private write(count: number): void {
    this.cancel?.();
    for (let written = 0; this.queue[0] && written < count; written += 1) {
      const { json, waiting } = this.queue[0];
      waiting.pop()?.send(json);
      if (waiting.length === 0) this.queue.shift();
    }
    this.cancel = this.queue.length > 0 ? this.clock.after(1, () => this.writeSlice()) : undefined;
  }
}

import type { Clock } from '../../src/protocol/clock.ts';

/** Counts what happens in one run and, when asked to, keeps it as a trace. */
export class Journal {
  readonly counts = new Map<string, number>();
  readonly trace: string[] = [];
  private readonly clock: Clock;
  private readonly tracing: boolean;

  constructor(clock: Clock, tracing: boolean) {
    this.clock = clock;
    this.tracing = tracing;
  }

  count(kind: string): void {
    this.counts.set(kind, (this.counts.get(kind) ?? 0) + 1);
  }

  /** The text is a function, so that a run with no trace does not pay for it. */
  write(who: string, text: () => string): void {
    if (!this.tracing) return;
    this.trace.push(`${(this.clock.elapsed() / 1000).toFixed(3).padStart(8)}  ${who.padEnd(16)} ${text()}`);
  }
}

import type { Clock } from '../protocol/clock.ts';

/** Table time. It starts from the last saved entry, so the time that no server held the table is never counted. */
export class TableClock {
  private readonly clock: Clock;
  private origin: number;
  private stoppedAt: number | null = null;

  constructor(clock: Clock) {
    this.clock = clock;
    this.origin = clock.elapsed();
  }

  now(): number {
    return this.stoppedAt ?? Math.floor(this.clock.elapsed() - this.origin);
  }

  /** It only ever moves forward. */
  reach(time: number): void {
    if (time <= this.now()) return;
    if (this.stoppedAt === null) this.origin = Math.floor(this.clock.elapsed()) - time;
    else this.stoppedAt = time;
  }

  stop(): void {
    this.stoppedAt = this.now();
  }

  start(): void {
    if (this.stoppedAt !== null) this.origin = Math.floor(this.clock.elapsed()) - this.stoppedAt;
    this.stoppedAt = null;
  }
}

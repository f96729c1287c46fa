import type { Clock } from '../../protocol/clock.ts';

/** The clock is read at every tick, so a longer gap means that the process did not run. */
const MAX_GAP_MS = 1_500;
/** The clock stops once a wait for the store has lasted this long. */
const MAX_WAIT_MS = 1_000;
/** After a stop as long as this, screens have given their sockets up. */
const BREAK_MS = 3_000;
/** Servers whose clocks are this close agree. */
const MAX_LEAD_MS = 2_000;
const NEVER = Number.POSITIVE_INFINITY;

/** Why nobody may be able to bet: a batch or a poll has no answer yet, or the last save failed. */
export type Wait = 'batch' | 'poll' | 'failure';

/**
 * Table time. It counts only the time in which a bet could have been taken: not while no server held the table, nor
 * while this process was frozen, nor while the store was silent or failing.
 */
export class TableClock {
  private readonly clock: Clock;
  private readonly onThaw: () => void;
  /** It goes up while the clock stands still for long, and when storage fails. */
  breaks = 0;
  private time = 0;
  private stoodStillMs = 0;
  private readAt: number;
  /** For each wait, when the clock stops if it has not ended. */
  private readonly stopsAt: Record<Wait, number> = { batch: NEVER, poll: NEVER, failure: NEVER };

  constructor(clock: Clock, onThaw: () => void) {
    this.clock = clock;
    this.onThaw = onThaw;
    this.readAt = clock.elapsed();
  }

  get isStopped(): boolean {
    return this.clock.elapsed() >= this.nextStop();
  }

  now(): number {
    const since = this.readAt;
    this.readAt = this.clock.elapsed();
    const passed = this.readAt - since;
    const counted = passed > MAX_GAP_MS ? 0 : Math.max(0, Math.min(this.readAt, this.nextStop()) - since);
    this.time += counted;
    this.stoodStillMs = (counted > 0 ? 0 : this.stoodStillMs) + passed - counted;
    if (this.stoodStillMs >= BREAK_MS && passed > 0) this.breaks += 1;
    if (passed > MAX_GAP_MS) this.onThaw();
    return Math.floor(this.time);
  }

  /** Moves forward only. */
  reach(time: number): void {
    if (time > this.now()) this.time = time;
  }

  /**
   * Takes the time of the log's last entry, backwards too. Its writer may have been frozen, and has set deadlines by
   * its own clock: a server that stayed far ahead would find them already past.
   */
  follow(time: number): void {
    const now = this.now();
    if (time > now || time < now - MAX_LEAD_MS) this.time = time;
  }

  beginWait(wait: Wait): void {
    this.now();
    if (wait === 'failure') this.breaks += 1;
    if (this.stopsAt[wait] === NEVER) this.stopsAt[wait] = this.readAt + (wait === 'failure' ? 0 : MAX_WAIT_MS);
  }

  endWait(wait: Wait): void {
    this.now();
    this.stopsAt[wait] = NEVER;
  }

  private nextStop(): number {
    const { batch, poll, failure } = this.stopsAt;
    return Math.min(batch, poll, failure);
  }
}

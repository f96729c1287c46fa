import { FakeClock } from '../../src/room/testing/fake-clock.ts';
import type { Random } from '../../src/table/context.ts';
import { pick, seededRandom } from '../../src/table/random.ts';
import { Faults } from './faults.ts';
import { Journal } from './journal.ts';
import { Witness } from './witness.ts';

/** A screen pings after 10 s of silence, and the answer sets its clock. */
const RECOVERY_MS = 12_000;

/** What every part of a world shares. */
export class Surroundings {
  readonly clock = new FakeClock();
  readonly witness = new Witness();
  readonly random: Random;
  readonly journal: Journal;
  readonly faults: Faults;
  /** When the last effect of a fault is over. */
  troubledUntil = Number.NEGATIVE_INFINITY;
  /** For how long at least one server has been awake. */
  awakeMs = 0;

  constructor(seed: number, tracing: boolean) {
    this.random = seededRandom(seed);
    this.journal = new Journal(this.clock, tracing);
    this.faults = new Faults(this.random, this.journal, this.clock);
  }

  /** Zero has the most rules, so it comes often. */
  readonly drawNumber = (): number => (this.random(3) === 0 ? 0 : pick([17, this.random(37)], this.random));

  /** Whether nothing has gone wrong since then, nor for long enough before it that every screen had recovered. */
  isCalmSince(time: number): boolean {
    return Math.max(this.troubledUntil, this.faults.struckAt) + RECOVERY_MS < time;
  }

  /** Plans what a fault leaves behind. The verdict waits for it. */
  linger(delayMs: number, step: () => void): void {
    this.troubledUntil = Math.max(this.troubledUntil, this.clock.elapsed() + delayMs);
    this.clock.after(delayMs, step);
  }
}

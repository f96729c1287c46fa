import type { Clock } from '../../src/protocol/clock.ts';
import type { Random } from '../../src/table/context.ts';
import { pick } from '../../src/table/random.ts';
import type { Journal } from './journal.ts';

/** The usual odds of each fault, in ten thousand. */
const ODDS = {
  // For each message.
  'message dropped': 60,
  'message delayed': 200,
  'message repeated': 200,
  'socket half open': 40,
  // For each use of the store.
  'store slow': 300,
  'store silent': 30,
  'read failed': 600,
  'write failed': 250,
  'write saved, reply lost': 250,
  // For each step of the world.
  'server crashed': 8,
  'server stopped cleanly': 2,
  // For each step while a write is on its way.
  'server crashed in a write': 60,
  // For each write that a crash interrupts.
  'write lost in a crash': 3_000,
  // For each machine that starts.
  'date skewed': 5_000,
  // For each machine, every second.
  'date jumped': 100,
  'clock frozen': 50,
  // SIGSTOP, or a closed lid: nothing runs, and the clock runs on.
  'process frozen': 80,
  'page reloaded': 30,
} as const;

export type Fault = keyof typeof ODDS;
export const FAULTS = Object.keys(ODDS) as Fault[];

/** Decides when things go wrong. Each run has its own mix, since one frequent fault can hide another. */
export class Faults {
  active = false;
  /** Some promises hold only while nothing else goes wrong. */
  readonly areRare: boolean;
  /** When the last one struck. */
  struckAt = Number.NEGATIVE_INFINITY;
  private readonly odds: Map<Fault, number>;
  private readonly random: Random;
  private readonly journal: Journal;
  private readonly clock: Clock;

  constructor(random: Random, journal: Journal, clock: Clock) {
    this.clock = clock;
    this.random = random;
    this.journal = journal;
    this.areRare = random(7) === 0;
    const scale = this.areRare ? 0.02 : 1;
    this.odds = new Map(FAULTS.map((fault) => [fault, Math.floor(ODDS[fault] * scale * pick([0, 1, 1, 3], random))]));
  }

  strikes(fault: Fault, who: string, detail = ''): boolean {
    if (!this.active || this.random(10_000) >= (this.odds.get(fault) ?? 0)) return false;
    this.struckAt = this.clock.elapsed();
    this.journal.count(`fault: ${fault}`);
    this.journal.write(who, () => `!! ${fault} ${detail.slice(0, 120)}`);
    return true;
  }
}

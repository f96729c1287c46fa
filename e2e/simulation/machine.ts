import type { Cancel, Clock } from '../../src/protocol/clock.ts';
import type { Surroundings } from './surroundings.ts';

const YEAR_MS = 365 * 24 * 3_600_000;
/** A server cannot tell a shorter sleep from being busy. */
const MIN_SLEEP_MS = 1_600;

/** One device or server process, as the code on it sees time. Nothing runs on it while it sleeps, or once it is dead. */
export class Machine implements Clock {
  readonly name: string;
  dead = false;
  /** What its own link adds to each message that it sends, and to each that it receives. */
  link = { upMs: 0, downMs: 0 };
  private readonly world: Surroundings;
  private origin: number;
  private skew = 0;
  private asleep: { since: number; clockRuns: boolean; backlog: (() => void)[] } | undefined;

  constructor(name: string, world: Surroundings) {
    this.name = name;
    this.world = world;
    this.origin = world.clock.elapsed() - world.random(1_000_000);
    if (world.faults.strikes('date skewed', name)) this.moveDate();
  }

  get awake(): boolean {
    return !this.dead && !this.asleep;
  }

  elapsed(): number {
    return (this.asleep?.clockRuns === false ? this.asleep.since : this.world.clock.elapsed()) - this.origin;
  }

  date(): number {
    return this.world.clock.date() + this.skew;
  }

  after(delayMs: number, callback: () => void): Cancel {
    const due = this.elapsed() + delayMs;
    let cancelled = false;
    const wait = (): Cancel => this.world.clock.after(due - this.elapsed(), () => this.run(ring));
    const ring = (): void => {
      if (cancelled) return;
      if (this.elapsed() < due) cancel = wait();
      else callback();
    };
    let cancel = wait();
    return () => {
      cancelled = true;
      cancel();
    };
  }

  run(work: () => void): void {
    if (this.dead) return;
    if (this.asleep) this.asleep.backlog.push(work);
    else work();
  }

  /** One second's chance of trouble with its clocks. */
  tick(onWake?: () => void): void {
    const { clock, faults, random, journal } = this.world;
    if (!this.awake) return;
    if (faults.strikes('date jumped', this.name)) this.moveDate();
    const clockRuns = faults.strikes('process frozen', this.name);
    if (!clockRuns && !faults.strikes('clock frozen', this.name)) return;
    const asleep = { since: clock.elapsed(), clockRuns, backlog: [] };
    this.asleep = asleep;
    this.world.linger(MIN_SLEEP_MS + random(15_000), () => {
      journal.write(this.name, () => 'wakes');
      if (!clockRuns) this.origin += clock.elapsed() - asleep.since;
      this.asleep = undefined;
      for (const work of asleep.backlog) this.run(work);
      if (onWake) this.run(onWake);
    });
  }

  private moveDate(): void {
    const reach = this.world.random(2) === 0 ? 10_000 : YEAR_MS;
    this.skew += this.world.random(2 * reach) - reach;
  }
}

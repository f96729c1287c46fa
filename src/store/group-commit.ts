import { setImmediate } from 'node:timers/promises';
import { type Clock, systemClock } from '../protocol/clock.ts';
import type { Appended, Entry } from '../room/storage/store.ts';

export interface Append {
  readonly code: string;
  readonly entries: readonly Entry[];
}

interface Waiting extends Append {
  readonly resolve: (outcome: Appended) => void;
  readonly reject: (error: unknown) => void;
}

/** Saves a group in one transaction, and gives each append its own outcome. */
export type SaveGroup = (group: readonly Append[]) => Appended[] | Promise<Appended[]>;

/**
 * A flush to disk costs the same for one bet as for fifty, so a busy server spaces its commits: a little more for each
 * table that wrote in the last second. A lone party never waits.
 */
const SPACING_PER_TABLE_MS = 0.4;
const MAX_SPACING_MS = 21;

/** Gathers the appends of every table, so that one flush to disk serves them all. */
export class GroupCommit {
  private readonly save: SaveGroup;
  private readonly clock: Clock;
  private waiting: Waiting[] = [];
  private busy = { since: 0, tables: new Set<string>(), spacingMs: 0 };
  private savedAt = 0;
  private running: Promise<void> | undefined;

  constructor(save: SaveGroup, clock: Clock = systemClock) {
    this.clock = clock;
    this.save = save;
  }

  append(code: string, entries: readonly Entry[]): Promise<Appended> {
    return new Promise((resolve, reject) => {
      this.busy.tables.add(code);
      this.waiting.push({ code, entries, resolve, reject });
      this.running ??= this.run();
    });
  }

  async idle(): Promise<void> {
    await this.running;
  }

  private async nextTurn(): Promise<void> {
    await setImmediate();
    const now = this.clock.elapsed();
    if (now - this.busy.since >= 1_000) {
      // After a silence, the tables that were counted are no longer busy.
      const tables = now - this.busy.since < 2_000 ? this.busy.tables.size : 0;
      const spacingMs = Math.min(MAX_SPACING_MS, tables * SPACING_PER_TABLE_MS);
      this.busy = { since: now, tables: new Set(), spacingMs };
    }
    const waitMs = this.savedAt + this.busy.spacingMs - now;
    if (waitMs >= 2) await new Promise<void>((resolve) => this.clock.after(waitMs, resolve));
  }

  private async run(): Promise<void> {
    while (this.waiting.length > 0) {
      await this.nextTurn();
      this.savedAt = this.clock.elapsed();
      const group = this.waiting;
      this.waiting = [];
      try {
        const outcomes = await this.save(group);
        for (const [index, { resolve }] of group.entries()) resolve(outcomes[index] ?? 'conflict');
      } catch (error) {
        for (const { reject } of group) reject(error);
      }
    }
    this.running = undefined;
  }
}

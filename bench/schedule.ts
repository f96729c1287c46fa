import { setTimeout as sleep } from 'node:timers/promises';
import type { PlayedTable, Tally } from './played-table.ts';
import { headStartMs, type Move, type Workload } from './workloads.ts';

interface Turn extends Move {
  readonly table: number;
}

async function sleepUntil(time: number): Promise<void> {
  while (performance.now() < time) await sleep(Math.ceil(time - performance.now()));
}

/** Makes every table's moves on time, draw after draw, from the moment when it is built. It never waits for an answer. */
export class Schedule {
  private readonly tables: readonly PlayedTable[];
  private readonly drawMs: number;
  private readonly turns: readonly Turn[];
  private readonly start: number;
  private played = 0;

  constructor(workload: Workload, tables: readonly PlayedTable[]) {
    this.tables = tables;
    this.drawMs = workload.drawMs;
    const turnsOf = ({ moves }: PlayedTable, table: number): Turn[] => {
      const aheadMs = headStartMs(workload, table, tables.length);
      return moves.map(({ atMs, action }) => ({
        table,
        action,
        atMs: atMs - aheadMs + (atMs > aheadMs ? 0 : this.drawMs),
      }));
    };
    this.turns = tables.flatMap(turnsOf).sort((a, b) => a.atMs - b.atMs);
    this.start = performance.now();
  }

  /** `tallies` has one for each table. */
  async playUntil(untilMs: number, tallies: readonly Tally[]): Promise<void> {
    for (; ; this.played += 1) {
      const { table, action, atMs } = this.turns[this.played % this.turns.length] as Turn;
      const dueMs = Math.floor(this.played / this.turns.length) * this.drawMs + atMs;
      if (dueMs >= untilMs) return sleepUntil(this.start + untilMs);
      await sleepUntil(this.start + dueMs);
      this.tables[table]?.play(action, this.start + dueMs, tallies[table] as Tally);
    }
  }
}

/** Makes `count` things, `atOnce` at a time. */
export async function inTurns<Item>(
  count: number,
  atOnce: number,
  make: (index: number) => Promise<Item>,
): Promise<Item[]> {
  const items: Item[] = [];
  let next = 0;
  const work = async (): Promise<void> => {
    for (let index = next++; index < count; index = next++) items[index] = await make(index);
  };
  await Promise.all(Array.from({ length: atOnce }, work));
  return items;
}

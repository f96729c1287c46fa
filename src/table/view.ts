import type { Change } from './events.ts';
import { type TableStanding, tableRankingOf } from './hall/tables.ts';
import { rankingOf, type Standing } from './queries.ts';
import { timeLeftMs } from './ritual/timing.ts';
import type { Table } from './state.ts';

export interface View extends Table {
  /** Table time when the view was made. */
  readonly now: number;
  readonly timeLeftMs: number | null;
  readonly ranking: readonly Standing[];
  readonly tableRanking: readonly TableStanding[];
}

export function viewOf(table: Table, now: number): View {
  return {
    ...table,
    now,
    timeLeftMs: timeLeftMs(table, now),
    ranking: rankingOf(table),
    tableRanking: tableRankingOf(table),
  };
}

/** What the public may see of a stored entry: never its token hashes or command ids. */
export function publicChange({ version, time, events }: Change): Change {
  return { version, time, events };
}

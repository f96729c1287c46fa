import type { Change } from './events.ts';
import { type TableStanding, tableRankingOf } from './hall/tables.ts';
import { rankingOf, type Standing } from './queries.ts';
import { timeLeftMs } from './ritual/timing.ts';
import { asksOf } from './seating/returns.ts';
import { handBacksOf } from './seating/stand.ts';
import type { NamedAsk, Table } from './state.ts';

/** Earlier games are left out, since they grow with the evening. */
export interface View extends Omit<Table, 'games' | 'beforeFinal'> {
  /** Table time when the view was made. */
  readonly now: number;
  readonly timeLeftMs: number | null;
  readonly ranking: readonly Standing[];
  readonly tableRanking: readonly TableStanding[];
  readonly asks: readonly NamedAsk[];
  readonly owed: readonly { readonly player: string; readonly chips: number }[];
}

export function viewOf(table: Table, now: number): View {
  const { games, beforeFinal, ...shown } = table;
  return {
    ...shown,
    now,
    timeLeftMs: timeLeftMs(table, now),
    ranking: rankingOf(table),
    tableRanking: tableRankingOf(table),
    asks: asksOf(table),
    owed: handBacksOf(table).flatMap(({ player, chips }) => (chips === 0 ? [] : [{ player: player.id, chips }])),
  };
}

/** What the public may see of a stored entry: never its token hashes or command ids. */
export function publicChange({ version, time, events }: Change): Change {
  return { version, time, events };
}

import type { Table } from '../../table/state.ts';
import type { Status } from '../frames.ts';
import { memo } from './memo.ts';
import type { Seat } from './parts.ts';

function differsBeyondStakes(before: Table, after: Table): boolean {
  for (const field in after) {
    if (field === 'version' || field === 'players' || field === 'bets') continue;
    if (after[field as keyof Table] !== before[field as keyof Table]) return true;
  }
  return false;
}

/**
 * Gives the same number for as long as nothing changes but the stakes and the players' racks. That is all that most
 * commands change, and most screens do not show it.
 */
export function sceneCounter(seatsOf: (table: Table) => readonly Seat[]): (table: Table, status: Status) => number {
  let scene = 0;
  let last: { table: Table; status: Status; seats: readonly Seat[] } | undefined;
  return memo((table, status) => {
    const seats = seatsOf(table);
    if (last?.status !== status || last.seats !== seats || differsBeyondStakes(last.table, table)) scene += 1;
    last = { table, status, seats };
    return scene;
  });
}

// What the rail marks once a draw is paid.
import { netOf, rankingOf, type Standing } from '../../table/queries.ts';
import { BIG_WIN } from '../../table/ritual/remarks.ts';
import type { Table } from '../../table/state.ts';
import { paidCue, paymentsOf } from './reveal.ts';

const isTold = ({ draw }: Table, elapsed: number): boolean => !draw || elapsed >= paidCue(draw);

export function bigWinnersAt(table: Table, elapsed: number): string[] {
  const wonBig = (id: string): boolean => netOf(paymentsOf(table, id)) >= BIG_WIN * table.settings.chips;
  return isTold(table, elapsed) ? table.players.map(({ id }) => id).filter(wonBig) : [];
}

/** The ranking that the room knows: the one before the draw, until its payments have been seen. */
export function rankingAt(table: Table, elapsed: number): Standing[] {
  if (isTold(table, elapsed)) return rankingOf(table);
  const players = table.players.map((each) => ({ ...each, chips: each.chips - netOf(paymentsOf(table, each.id)) }));
  return rankingOf({ ...table, players });
}

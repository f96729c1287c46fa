import type { IsPresent } from '../context.ts';
import type { TableEvent } from '../events.ts';
import { seatCount } from '../queries.ts';
import type { Table } from '../state.ts';

/** Frees a seat for each of those who wait. Bots go first, and then whoever has sat the longest. */
export function standingUp(table: Table, isPresent: IsPresent = () => true): TableEvent[] {
  const { players, queue } = table;
  const missing = players.length + queue.filter(isPresent).length - seatCount(table);
  return [...players.filter(({ bot }) => bot), ...players.filter(({ bot }) => !bot)]
    .slice(0, Math.max(0, missing))
    .map(({ id, bot }) => ({ type: bot ? 'left' : 'stood-up', player: id }));
}

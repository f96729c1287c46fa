// Who sat down is trusted, since it depends on names and on presence. Their seat and chips are checked.
import type { Change, EventOf, TableEvent } from '../../table/events.ts';
import { evolve } from '../../table/evolve.ts';
import { whyNoSeat } from '../../table/queries.ts';
import { type Decision, isRefusal, refuse } from '../../table/refusal.ts';
import { seatAgain, seatNewcomer } from '../../table/seating/seats.ts';
import type { Table } from '../../table/state.ts';

type Sitting = EventOf<'joined' | 'returned'>;

/** What the table writes for the person whom this event seats. A `spectator` comes out of the queue. */
export function seatingLike(table: Table, event: Sitting, spectator?: string): Decision {
  const noSeat = whyNoSeat(table, spectator === undefined);
  if (noSeat) return noSeat;
  if (event.type === 'joined') return [{ ...seatNewcomer(table, event.name, null, spectator), fresh: event.fresh }];
  const leaver = table.departed.find(({ id, fromEarlierGame }) => id === event.player && !fromEarlierGame);
  return leaver ? [seatAgain(table, leaver, event.name, spectator)] : refuse('unknown-player');
}

/** The admissions from the queue that a change records, as far as the table allows them. */
export function recordedAdmissions(start: Table, { events, time }: Change): TableEvent[] {
  let table = start;
  return events.flatMap((event) => {
    if (event.type !== 'joined' && event.type !== 'returned') return [];
    const spectator = (event.type === 'returned' && event.as) || event.player;
    const seated = table.queue.includes(spectator) ? seatingLike(table, event, spectator) : [];
    if (isRefusal(seated)) return [];
    for (const each of seated) table = evolve(table, each, time);
    return seated;
  });
}

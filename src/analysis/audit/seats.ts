// Who sat down is trusted, since it depends on names and on presence. Their seat and chips are checked.
import type { Change, EventOf, TableEvent } from '../../table/events.ts';
import { evolve } from '../../table/evolve.ts';
import { unlessTableHasRoom } from '../../table/hall/places.ts';
import { whyNoSeat } from '../../table/queries.ts';
import { type Decision, isRefusal, refuse } from '../../table/refusal.ts';
import { seatAgain, seatNewcomer } from '../../table/seating/seats.ts';
import type { Table } from '../../table/state.ts';

type Sitting = EventOf<'joined' | 'returned'>;

/** What the table writes for the person whom this event seats. A `spectator` comes out of the queue. */
export function seatingLike(table: Table, { events }: Change, event: Sitting, spectator?: string): Decision {
  const picked = spectator === undefined ? (event.table ?? 1) : undefined;
  // Stored games admitted the queue during the last three.
  const open = { ...table, drawsLeft: null };
  const noSeat =
    whyNoSeat(open, spectator === undefined, event.type === 'returned') ?? unlessTableHasRoom(table, picked);
  if (noSeat) return noSeat;
  const [chips] = events.flatMap((each) => (each.type === 'joined' || each.type === 'brought' ? each.chips : []));
  const arrival = { name: event.name, spectator, table: picked, chips };
  if (event.type === 'joined') return [{ ...seatNewcomer(table, arrival), fresh: event.fresh }];
  const leaver = table.departed.find(({ id, fromEarlierGame }) => id === event.player && !fromEarlierGame);
  return leaver ? seatAgain(table, leaver, arrival) : refuse('unknown-player');
}

/** The admissions from the queue that a change records, as far as the table allows them. */
export function recordedAdmissions(start: Table, change: Change): TableEvent[] {
  let table = start;
  return change.events.flatMap((event) => {
    if (event.type !== 'joined' && event.type !== 'returned') return [];
    const spectator = (event.type === 'returned' && event.as) || event.player;
    const seated = table.queue.includes(spectator) ? seatingLike(table, change, event, spectator) : [];
    if (isRefusal(seated)) return [];
    for (const each of seated) table = evolve(table, each, change.time);
    return seated;
  });
}

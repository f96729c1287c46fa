// The organiser's list. A guest's seat is kept, and their name is theirs, until they arrive or the croupier frees it.

import { formatOf } from '../format.ts';
import { freePlace, unlessTableHasRoom } from '../hall/places.ts';
import { freeSeatsOf, seatCount, whyNoSeat } from '../queries.ts';
import { type Decision, refuse } from '../refusal.ts';
import type { Guest, Table } from '../state.ts';
import { withoutGuest } from '../updates.ts';
import { checkFreeName } from './name-owners.ts';
import { seatNewcomer } from './seats.ts';

/** A guest passes the lock. `spectator` is their id, if they have been watching. */
export function seatGuest(table: Table, guest: Guest, invited?: boolean, spectator?: string): Decision {
  const awaited = { ...withoutGuest(table, guest.name), locked: false };
  return whyNoSeat(awaited, invited) ?? [seatNewcomer(awaited, { ...guest, spectator })];
}

/** All or nobody. Those with no table go to the emptiest, once the others have theirs. */
export function inviting(table: Table, wanted: readonly { name: string; table?: number }[]): Decision {
  const { seatedBy } = formatOf(table);
  if (seatedBy !== 'anybody')
    return refuse(seatedBy === 'nobody' ? 'finalists-only' : 'table-locked', {
      message: 'This game takes no guest list.',
    });
  let next = table;
  for (const guest of [...wanted].sort((a, b) => Number(!a.table) - Number(!b.table))) {
    const name = checkFreeName(next, guest.name);
    if (typeof name !== 'string')
      return refuse(name.code, { limit: name.limit, message: `${JSON.stringify(guest.name)}: ${name.message}` });
    const refusal = unlessTableHasRoom(next, guest.table);
    if (refusal) return refusal;
    if (!freeSeatsOf(next).some(Boolean))
      return refuse('table-full', { limit: seatCount(table), message: 'Every seat is taken or kept.' });
    next = { ...next, guests: [...next.guests, { name, table: freePlace(next, guest).table }] };
  }
  return [{ type: 'invited', guests: next.guests.slice(table.guests.length) }];
}

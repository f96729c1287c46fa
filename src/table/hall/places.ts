// Which table and seat somebody is given.
import { freeSeatsOf } from '../queries.ts';
import { type Refusal, refuse } from '../refusal.ts';
import { MAX_PLAYERS } from '../settings.ts';
import type { Player, Table } from '../state.ts';

export type Place = Pick<Player, 'table' | 'seat'>;

export function unlessTableExists({ settings: { tables } }: Table, number: number): Refusal | undefined {
  return number > tables ? refuse('invalid', { message: `"table" must be from 1 to ${tables}.` }) : undefined;
}

export function unlessTableHasRoom(table: Table, number: number | undefined): Refusal | undefined {
  if (number === undefined) return undefined;
  return freeSeatsOf(table)[number - 1] === 0 ? fullTable(number) : unlessTableExists(table, number);
}

export function fullTable(number: number): Refusal {
  return refuse('table-full', { limit: MAX_PLAYERS, message: `Every seat at table ${number} is taken.` });
}

/** What is `wanted`, as far as it is free. Otherwise the emptiest table, and its first seat. */
export function freePlace(table: Table, wanted: Partial<Place> = {}): Place {
  const free = freeSeatsOf(table);
  const number = wanted.table && free[wanted.table - 1] ? wanted.table : free.indexOf(Math.max(...free)) + 1;
  const taken = table.players.filter((player) => player.table === number).map(({ seat }) => seat);
  const seat = [wanted.seat ?? 0, ...Array(MAX_PLAYERS).keys()].find((each) => !taken.includes(each));
  return { table: number, seat: seat ?? MAX_PLAYERS };
}

// Giving seats and freeing them.

import { halve, withdraw } from '../betting/placing.ts';
import type { Context, IsPresent } from '../context.ts';
import type { EventOf, TableEvent } from '../events.ts';
import { evolveAll } from '../evolve.ts';
import { formatOf } from '../format.ts';
import { freePlace, type Place } from '../hall/places.ts';
import { betsOf, canBet, hasAutoAdvance, leaverOf, spectatorOf, whyNoSeat } from '../queries.ts';
import type { BotStyle, Player, Spectator, Table } from '../state.ts';

export interface Arrival {
  readonly name: string;
  readonly bot?: BotStyle;
  /** Their id, if they come out of the queue. */
  readonly spectator?: string;
  /** The one that they pick. */
  readonly table?: number;
  /** What they bring to a stand. */
  readonly chips?: number;
}

/** As events hold it. */
function placeFor(table: Table, wanted: Partial<Place>): Pick<EventOf<'joined'>, 'table' | 'seat'> {
  const place = freePlace(table, wanted);
  return place.table === 1 ? { seat: place.seat } : place;
}

function chipsOf(table: Table, { chips = table.settings.chips }: Arrival): number {
  return formatOf(table).ownChips ? chips : table.settings.chips;
}

export function seatNewcomer(table: Table, arrival: Arrival): EventOf<'joined'> {
  const { name, bot = null, spectator } = arrival;
  const player = spectator ?? `p${table.players.length + table.departed.length + table.forgotten + 1}`;
  const place = placeFor(table, { table: arrival.table });
  return { type: 'joined', player, name, ...place, chips: chipsOf(table, arrival), bot };
}

/** If the leaver is watching, they lose that place: it would lead back to their old chips, beside their namesake. */
export function freshStart(table: Table, arrival: Arrival, leaver: string | undefined): TableEvent[] {
  const joined: TableEvent = { ...seatNewcomer(table, arrival), fresh: true };
  return leaver && spectatorOf(table, leaver) ? [joined, { type: 'left', player: leaver }] : [joined];
}

/** They get their own table and colour back if these are free. */
export function seatAgain(table: Table, leaver: Player, arrival: Arrival): TableEvent[] {
  const { name, spectator } = arrival;
  const place = placeFor(table, { table: arrival.table ?? leaver.table, seat: leaver.seat });
  const player = leaver.id;
  const back: TableEvent = {
    type: 'returned',
    player,
    name,
    ...place,
    ...(spectator !== undefined && { as: spectator }),
  };
  return formatOf(table).ownChips ? [back, { type: 'brought', player, chips: chipsOf(table, arrival) }] : [back];
}

/** The spectator to whom a seat is due now. Whoever is away keeps their place in the queue. */
export function nextInQueue(table: Table, isPresent: IsPresent = () => true): Spectator | undefined {
  if (table.queue.length === 0 || whyNoSeat(table, false, true)) return undefined;
  const takesNewcomers = !whyNoSeat(table);
  return spectatorOf(table, table.queue.find((id) => (takesNewcomers || leaverOf(table, id)) && isPresent(id)) ?? null);
}

/** Seats those who wait, in their order, for as long as there is room. They keep their id and token. */
export function admissions(table: Table, context: Context): TableEvent[] {
  const next = nextInQueue(table, context.isPresent);
  if (!next?.name) return [];
  const [arrival, leaver] = [{ name: next.name, spectator: next.id }, leaverOf(table, next.id)];
  const events = leaver ? seatAgain(table, leaver, arrival) : [seatNewcomer(table, arrival)];
  return [...events, ...admissions(evolveAll(table, events, context.now), context)];
}

/** New stakes go back whole, and blocked ones by half. */
export function cashOut(table: Table, player: Player): TableEvent[] {
  const blocked = betsOf(table, player.id).filter((row) => row.blocked);
  return [...withdraw(player), ...blocked.map(halve)];
}

export function unseat(table: Table, player: Player): TableEvent[] {
  return [...cashOut(table, player), { type: 'left', player: player.id, ...(player.quit && { quit: true }) }];
}

/** Advances wait for the next draw to open, when the last number can no longer be corrected. */
export function automaticAdvances(table: Table): TableEvent[] {
  return table.players
    .filter((player) => !canBet(table, player) && hasAutoAdvance(table, player))
    .map(({ id }) => ({ type: 'advanced', player: id, chips: table.settings.chips, automatic: true }));
}

// Giving seats and freeing them.
import { halve, withdraw } from '../betting/placing.ts';
import type { Context, IsPresent } from '../context.ts';
import type { EventOf, TableEvent } from '../events.ts';
import { evolveAll } from '../evolve.ts';
import { freePlace, type Place } from '../hall/places.ts';
import { betsOf, canBet, hasAutoAdvance, leaverNamed, spectatorOf, whyNoSeat } from '../queries.ts';
import { type Refusal, refuse } from '../refusal.ts';
import type { BotStyle, Player, Spectator, Table } from '../state.ts';
import { cleanName, MAX_NAME_LENGTH, nameKey } from './names.ts';

type Named = Pick<Spectator, 'id' | 'name'>;

/** A cache: each name is compared with a whole queue's, and `nameKey` is slow. */
const keys = new WeakMap<Named, string>();

function keyOf(person: Named): string {
  let key = keys.get(person);
  if (key === undefined) {
    key = nameKey(person.name ?? '');
    keys.set(person, key);
  }
  return key;
}

export function nameIsTaken({ players, gallery, queue, mainGame }: Table, name: string, except?: string): boolean {
  const key = nameKey(name);
  const bearsIt = (person: Named): boolean => keyOf(person) === key && person.id !== except;
  if (players.some(bearsIt) || mainGame?.places.some(bearsIt)) return true;
  const namesakes = new Set(gallery.filter(bearsIt).map(({ id }) => id));
  return namesakes.size > 0 && queue.some((id) => namesakes.has(id));
}

export function checkName(typed: string): string | Refusal {
  const name = cleanName(typed);
  if (name === null) {
    const message = `A name has from 1 to ${MAX_NAME_LENGTH} visible characters.`;
    return refuse('bad-name', { limit: MAX_NAME_LENGTH, message });
  }
  return name;
}

export function checkSeatName(table: Table, typed: string, except?: string): string | Refusal {
  const name = checkName(typed);
  return typeof name === 'string' && nameIsTaken(table, name, except) ? refuse('name-taken') : name;
}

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

function chipsOf({ settings }: Table, { chips = settings.chips }: Arrival): number {
  return settings.stand ? chips : settings.chips;
}

export function seatNewcomer(table: Table, arrival: Arrival): EventOf<'joined'> {
  const { name, bot = null, spectator } = arrival;
  const player = spectator ?? `p${table.players.length + table.departed.length + table.forgotten + 1}`;
  const place = placeFor(table, { table: arrival.table });
  return { type: 'joined', player, name, ...place, chips: chipsOf(table, arrival), bot };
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
  return table.settings.stand ? [back, { type: 'brought', player, chips: chipsOf(table, arrival) }] : [back];
}

export function seatPerson(table: Table, arrival: Arrival): TableEvent[] {
  const leaver = leaverNamed(table, arrival.name);
  return leaver ? seatAgain(table, leaver, arrival) : [seatNewcomer(table, arrival)];
}

/** The spectator to whom a seat is due now. Whoever is away keeps their place in the queue. */
export function nextInQueue(table: Table, isPresent: IsPresent = () => true): Spectator | undefined {
  if (table.queue.length === 0 || whyNoSeat(table)) return undefined;
  return spectatorOf(table, table.queue.find(isPresent) ?? null);
}

/** Seats those who wait, in their order, for as long as there is room. They keep their id and token. */
export function admissions(table: Table, context: Context): TableEvent[] {
  const next = nextInQueue(table, context.isPresent);
  if (!next?.name) return [];
  const events = seatPerson(table, { name: next.name, spectator: next.id });
  return [...events, ...admissions(evolveAll(table, events, context.now), context)];
}

/** New stakes go back whole, and blocked ones by half. */
export function cashOut(table: Table, player: Player): TableEvent[] {
  const blocked = betsOf(table, player.id).filter((row) => row.blocked);
  return [...withdraw(player), ...blocked.map(halve)];
}

export function unseat(table: Table, player: Player): TableEvent[] {
  return [...cashOut(table, player), { type: 'left', player: player.id }];
}

/** Advances wait for the next draw to open, when the last number can no longer be corrected. */
export function automaticAdvances(table: Table): TableEvent[] {
  return table.players
    .filter((player) => !canBet(table, player) && hasAutoAdvance(table, player))
    .map(({ id }) => ({ type: 'advanced', player: id, chips: table.settings.chips, automatic: true }));
}

// Giving seats and freeing them.
import { halve, withdraw } from '../betting/placing.ts';
import type { Context, IsPresent } from '../context.ts';
import type { EventOf, TableEvent } from '../events.ts';
import { evolve } from '../evolve.ts';
import { betsOf, canBet, hasAutoAdvance, leaverNamed, spectatorOf, whyNoSeat } from '../queries.ts';
import { type Refusal, refuse } from '../refusal.ts';
import { MAX_PLAYERS } from '../settings.ts';
import type { BotStyle, Player, Spectator, Table } from '../state.ts';
import { cleanName, MAX_NAME_LENGTH, nameKey } from './names.ts';

/** A cache: each name is compared with a whole queue's, and `nameKey` is slow. */
const keys = new WeakMap<Player | Spectator, string>();

function keyOf(person: Player | Spectator): string {
  let key = keys.get(person);
  if (key === undefined) {
    key = nameKey(person.name ?? '');
    keys.set(person, key);
  }
  return key;
}

export function nameIsTaken({ players, gallery, queue }: Table, name: string, except?: string): boolean {
  const key = nameKey(name);
  const bearsIt = (person: Player | Spectator): boolean => keyOf(person) === key && person.id !== except;
  if (players.some(bearsIt)) return true;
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

function freeSeat({ players }: Table, wanted = 0): number {
  const isFree = (seat: number): boolean => players.every((player) => player.seat !== seat);
  return [wanted, ...Array(MAX_PLAYERS).keys()].find(isFree) ?? MAX_PLAYERS;
}

export function seatNewcomer(table: Table, name: string, bot: BotStyle | null, spectator?: string): EventOf<'joined'> {
  const player = spectator ?? `p${table.players.length + table.departed.length + table.forgotten + 1}`;
  return { type: 'joined', player, name, seat: freeSeat(table), chips: table.settings.chips, bot };
}

/** They get their own colour back if it is free. */
export function seatAgain(table: Table, leaver: Player, name: string, spectator?: string): TableEvent {
  const seat = freeSeat(table, leaver.seat);
  return { type: 'returned', player: leaver.id, name, seat, ...(spectator !== undefined && { as: spectator }) };
}

export function seatPerson(table: Table, name: string, spectator?: string): TableEvent {
  const leaver = leaverNamed(table, name);
  return leaver ? seatAgain(table, leaver, name, spectator) : seatNewcomer(table, name, null, spectator);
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
  const event = seatPerson(table, next.name, next.id);
  return [event, ...admissions(evolve(table, event, context.now), context)];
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

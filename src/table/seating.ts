// Who sits at the table, and what the bank hands them.
import { halve, withdraw } from './betting.ts';
import { botName } from './bots.ts';
import type { CommandOf, Context, IsPresent } from './commands.ts';
import type { EventOf, TableEvent } from './events.ts';
import { evolve } from './evolve.ts';
import { cleanName, MAX_NAME_LENGTH, nameKey } from './names.ts';
import { betsOf, canBet, hasAutoAdvance, leaverNamed, playerOf, repayable, spectatorOf, whyNoSeat } from './queries.ts';
import { type Decision, type Refusal, refuse } from './refusal.ts';
import { MAX_PLAYERS } from './settings.ts';
import { BOT_STYLES, type BotStyle, type Onlooker, type Player, type Table } from './state.ts';

/** Each name is compared with those of a whole queue, and a key is slow to make. */
const keys = new WeakMap<Player | Onlooker, string>();

function keyOf(person: Player | Onlooker): string {
  let key = keys.get(person);
  if (key === undefined) {
    key = nameKey(person.name ?? '');
    keys.set(person, key);
  }
  return key;
}

function nameIsTaken({ players, gallery, queue }: Table, name: string, except?: string): boolean {
  const key = nameKey(name);
  const bearsIt = (person: Player | Onlooker): boolean => keyOf(person) === key && person.id !== except;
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

function seatPerson(table: Table, name: string, spectator?: string): TableEvent {
  const leaver = leaverNamed(table, name);
  return leaver ? seatAgain(table, leaver, name, spectator) : seatNewcomer(table, name, null, spectator);
}

export function join(table: Table, command: CommandOf<'join'>): Decision {
  const name = whyNoSeat(table, command.invited) ?? checkSeatName(table, command.name);
  if (typeof name !== 'string') return name;
  if (!command.fresh) return [seatPerson(table, name)];
  if (!command.invited) return refuse('forbidden', { message: 'Only the croupier gives a fresh start.' });
  return [{ ...seatNewcomer(table, name, null), ...(leaverNamed(table, name) && { fresh: true }) }];
}

/** The spectator to whom a seat is due now. Whoever is away keeps their place in the queue. */
export function nextInQueue(table: Table, isPresent: IsPresent = () => true): Onlooker | undefined {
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

export function addBots(table: Table, { count }: CommandOf<'add-bots'>, { now }: Context): Decision {
  if (table.players.length + count > MAX_PLAYERS) return refuse('table-full');
  const events: TableEvent[] = [];
  let next = table;
  for (let index = 0; events.length < count; index += 1) {
    if (nameIsTaken(next, botName(index))) continue;
    const event = seatNewcomer(next, botName(index), BOT_STYLES[index % BOT_STYLES.length] ?? 'flat');
    events.push(event);
    next = evolve(next, event, now);
  }
  return events;
}

/** New stakes go back whole, and blocked ones by half. */
export function cashOut(table: Table, player: Player): TableEvent[] {
  const blocked = betsOf(table, player.id).filter((row) => row.blocked);
  return [...withdraw(player), ...blocked.map(halve)];
}

export function unseat(table: Table, player: Player): TableEvent[] {
  return [...cashOut(table, player), { type: 'left', player: player.id }];
}

export function remove(table: Table, id: string): Decision {
  // Also after the end, when the gallery's names are still on show.
  if (spectatorOf(table, id)) return [{ type: 'left', player: id }];
  if (table.phase === 'finished') return refuse('game-over');
  const player = playerOf(table, id);
  if (!player) return refuse('unknown-player');
  return table.phase === 'closed' ? [{ type: 'leaving', player: id }] : unseat(table, player);
}

/** Those of an earlier game, and those who would get just what a newcomer gets and whom no correction can reach. */
export function forgetLeavers({ departed, draw, settings }: Table): Decision {
  const isEven = ({ id, chips, advanced }: Player): boolean =>
    chips === settings.chips && advanced === 0 && !draw?.payments.some(({ player }) => player === id);
  const players = departed.filter((leaver) => leaver.fromEarlierGame || isEven(leaver)).map(({ id }) => id);
  return players.length === 0 ? [] : [{ type: 'forgotten', players }];
}

export function rename(table: Table, { player, name: typed }: CommandOf<'rename'>): Decision {
  if (!playerOf(table, player)) return refuse('unknown-player');
  const name = checkSeatName(table, typed, player);
  return typeof name === 'string' ? [{ type: 'renamed', player, name }] : name;
}

export function advance(table: Table, { player, chips }: CommandOf<'advance'>): Decision {
  return playerOf(table, player) ? [{ type: 'advanced', player, chips, automatic: false }] : refuse('unknown-player');
}

export function takeBack(table: Table, { player: id, chips }: CommandOf<'take-back'>): Decision {
  const player = playerOf(table, id);
  if (!player) return refuse('unknown-player');
  const limit = repayable(table, player);
  return chips > limit ? refuse('above-advance', { limit }) : [{ type: 'repaid', player: id, chips }];
}

/** Made as a draw opens, when the number before can no longer be corrected. */
export function automaticAdvances(table: Table): TableEvent[] {
  return table.players
    .filter((player) => !canBet(table, player) && hasAutoAdvance(table, player))
    .map(({ id }) => ({ type: 'advanced', player: id, chips: table.settings.chips, automatic: true }));
}

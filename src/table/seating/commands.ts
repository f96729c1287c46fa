// Who sits at the table, and what the bank hands them.
import { botName } from '../automation/bots.ts';
import { chips, flag, listOf, name, optional, player, tableNumber, whole } from '../command-fields.ts';
import { fromCroupier, fromGuest, fromRoom } from '../command-rule.ts';
import type { TableEvent } from '../events.ts';
import { evolve } from '../evolve.ts';
import { seatHolderOf } from '../hall/main-game.ts';
import { unlessTableHasRoom } from '../hall/places.ts';
import { leaverNamed, playerOf, repayable, seatCount, spectatorOf, whyNoSeat } from '../queries.ts';
import { type Decision, refuse } from '../refusal.ts';
import { MAX_IN_HALL } from '../settings.ts';
import { BOT_STYLES, type Player, type Table } from '../state.ts';
import { checkName, checkSeatName, nameIsTaken, seatNewcomer, seatPerson, unseat } from './seats.ts';
import { MAX_MEMBERS } from './teams.ts';

function remove(table: Table, id: string): Decision {
  // Also after the end, when the gallery's names are still on show.
  if (spectatorOf(table, id)) return [{ type: 'left', player: id }];
  if (table.phase === 'finished') return refuse('game-over');
  const player = playerOf(table, id);
  if (!player) return refuse('unknown-player');
  return table.phase === 'closed' ? [{ type: 'leaving', player: id }] : unseat(table, player);
}

const JOIN = {
  name,
  invited: optional(flag),
  fresh: optional(flag),
  table: optional(tableNumber),
  chips: optional(chips),
};

export const SEATING_COMMANDS = {
  /** Whoever the croupier has `invited` passes the lock, and may be given a `fresh` start. */
  join: fromRoom(JOIN, (table, { invited, fresh, ...asked }) => {
    const finalist = table.final && !fresh ? leaverNamed(table, asked.name) : undefined;
    // A final has one table, whichever table's card a finalist scans to come back.
    const picked = finalist ? undefined : asked.table;
    const name =
      whyNoSeat(table, invited, finalist !== undefined) ??
      unlessTableHasRoom(table, picked) ??
      checkSeatName(table, asked.name, finalist?.id);
    if (typeof name !== 'string') return name;
    const arrival = { name, table: picked, chips: asked.chips };
    if (!fresh) return seatPerson(table, arrival);
    if (!invited) return refuse('forbidden', { message: 'Only the croupier gives a fresh start.' });
    return [{ ...seatNewcomer(table, arrival), ...(leaverNamed(table, name) && { fresh: true }) }];
  }),

  'add-bots': fromCroupier({ count: whole(1, MAX_IN_HALL) }, (table, { count }, { now }) => {
    if (table.final) return refuse('finalists-only');
    if (table.players.length + count > seatCount(table)) return refuse('table-full', { limit: seatCount(table) });
    const events: TableEvent[] = [];
    let next = table;
    for (let index = 0; events.length < count; index += 1) {
      if (nameIsTaken(next, botName(index))) continue;
      const event = seatNewcomer(next, { name: botName(index), bot: BOT_STYLES[index % BOT_STYLES.length] });
      events.push(event);
      next = evolve(next, event, now);
    }
    return events;
  }),

  quit: fromGuest({}, (table, _, { sender }) =>
    (playerOf(table, sender) ?? spectatorOf(table, sender)) ? remove(table, sender) : refuse('forbidden'),
  ),

  remove: fromCroupier({ player }, (table, command) => remove(table, command.player), { afterTheEnd: true }),

  /** Forgets those who left an earlier game, and those who have a newcomer's chips and whom no correction can affect. */
  forget: fromRoom(
    {},
    ({ departed, draw, settings, final }) => {
      const isEven = ({ id, chips, advanced }: Player): boolean =>
        !settings.stand &&
        !final &&
        chips === settings.chips &&
        advanced === 0 &&
        !draw?.payments.some(({ player }) => player === id);
      const players = departed.filter((leaver) => leaver.fromEarlierGame || isEven(leaver)).map(({ id }) => id);
      return players.length === 0 ? [] : [{ type: 'forgotten', players }];
    },
    { afterTheEnd: true },
  ),

  rename: fromCroupier(
    { player, name },
    (table, { player, name: typed }) => {
      if (!seatHolderOf(table, player)) return refuse('unknown-player');
      const name = checkSeatName(table, typed, player);
      return typeof name === 'string' ? [{ type: 'renamed', player, name }] : name;
    },
    { afterTheEnd: true },
  ),

  /** Makes a seat a team's. */
  team: fromCroupier({ player, members: listOf(name, MAX_MEMBERS) }, (table, { player, members: typed }) => {
    if (!playerOf(table, player)) return refuse('unknown-player');
    const members: string[] = [];
    for (const name of typed.map(checkName)) {
      if (typeof name !== 'string') return name;
      members.push(name);
    }
    return [{ type: 'teamed', player, members }];
  }),

  advance: fromCroupier({ player, chips }, (table, { player, chips }) => {
    return playerOf(table, player) ? [{ type: 'advanced', player, chips, automatic: false }] : refuse('unknown-player');
  }),

  'take-back': fromCroupier({ player, chips }, (table, { player: id, chips }) => {
    const player = playerOf(table, id);
    if (!player) return refuse('unknown-player');
    const limit = repayable(table, player);
    return chips > limit ? refuse('above-advance', { limit }) : [{ type: 'repaid', player: id, chips }];
  }),
};

// Who sits at the table, and what the bank hands them.

import * as v from 'valibot';
import { botName } from '../automation/bots.ts';
import { amount, chips, flag, listOf, name, optional, player, tableNumber, whole } from '../command-fields.ts';
import { fromCroupier, fromGuest, fromRoom } from '../command-rule.ts';
import type { TableEvent } from '../events.ts';
import { evolve } from '../evolve.ts';
import { formatOf } from '../format.ts';
import { seatHolderOf } from '../hall/main-game.ts';
import { unlessTableHasRoom } from '../hall/places.ts';
import {
  freeSeatsOf,
  leaverOf,
  leaversOf,
  playerOf,
  repayable,
  seatCount,
  spectatorOf,
  whyNoSeat,
} from '../queries.ts';
import { type Decision, refuse } from '../refusal.ts';
import { MAX_IN_HALL, MAX_MEMBERS, MOST_INVITED } from '../settings.ts';
import { BOT_STYLES, type Guest, type Player, type Table } from '../state.ts';
import { inviting, seatGuest } from './guests.ts';
import { askableOf, checkFreeName, checkName, guestNamed, leaverNamed, nameIsTaken, nameTaken } from './name-owners.ts';
import { absentOwner, accepting, comingBack } from './returns.ts';
import { freshStart, seatAgain, seatNewcomer, unseat } from './seats.ts';
import { handBacksOf } from './stand.ts';

function remove(table: Table, id: string, quit?: true): Decision {
  const why = quit && { quit };
  // Also after the end, when the gallery's names are still on show.
  if (spectatorOf(table, id)) return [{ type: 'left', player: id, ...why }];
  if (table.phase === 'finished') return refuse('game-over');
  const player = playerOf(table, id);
  if (!player) return refuse('unknown-player');
  if (table.phase !== 'closed') return unseat(table, { ...player, quit });
  // Somebody who is being removed cannot turn that into a departure of their own.
  return quit && player.leaving ? [] : [{ type: 'leaving', player: id, ...why }];
}

const JOIN = {
  name,
  invited: optional(flag),
  fresh: optional(flag),
  table: optional(tableNumber),
  chips: optional(chips),
  former: optional(player),
};

const guest = v.strictObject({ name, table: optional(tableNumber) }, 'must have a "name", and may have a "table"');

const asks = listOf(whole(1, Number.MAX_SAFE_INTEGER), MAX_IN_HALL);

export const SEATING_COMMANDS = {
  /**
   * `former` is whom the device's earlier token was for. Whoever the croupier has `invited` passes the lock, and takes a
   * leaver's seat by their name, or is given a `fresh` start under it.
   */
  join: fromRoom(
    JOIN,
    (table, { invited, fresh, former, ...asked }) => {
      if (fresh && !invited) return refuse('forbidden', { message: 'Only the croupier gives a fresh start.' });
      const owner = fresh ? undefined : absentOwner(table, former);
      if (owner)
        return owner.quit || invited ? comingBack(table, owner, invited, asked.chips) : nameTaken(table, owner.id);
      const guest = guestNamed(table, asked.name);
      if (guest) return seatGuest(table, guest, invited);
      const leaver = invited ? leaverNamed(leaversOf(table), asked.name) : undefined;
      // After fresh starts, several leavers have that name.
      const name = checkFreeName(leaver ? { ...table, departed: [] } : table, asked.name, leaver?.id);
      // Before any other cause: its owner can ask for the seat, also where nobody else could sit down.
      if (typeof name !== 'string' && name.code === 'name-taken') return name;
      const isBack = leaver !== undefined && !fresh;
      // A final has one table, whichever table's card a finalist scans to come back.
      const picked = table.final ? undefined : asked.table;
      const refusal = whyNoSeat(table, invited, isBack) ?? unlessTableHasRoom(table, picked);
      if (refusal) return refusal;
      if (typeof name !== 'string') return name;
      const arrival = { name, table: picked, chips: asked.chips };
      if (!leaver) return [seatNewcomer(table, arrival)];
      return isBack ? seatAgain(table, leaver, arrival) : freshStart(table, arrival, leaver.id);
    },
    { afterTheEnd: true },
  ),

  invite: fromCroupier({ guests: listOf(guest, MOST_INVITED) }, (table, { guests }) => inviting(table, guests)),

  /** Frees the seats that are kept for these guests, or for all. */
  uninvite: fromCroupier(
    { names: optional(listOf(name, MAX_IN_HALL)) },
    (table, { names: typed }) => {
      const found: readonly (Guest | undefined)[] = typed?.map((each) => guestNamed(table, each)) ?? table.guests;
      const names = [...new Set(found)].flatMap((each) => each?.name ?? []);
      if (found.includes(undefined)) return refuse('unknown-player', { message: 'No such guest is awaited.' });
      return names.length === 0 ? [] : [{ type: 'uninvited', names }];
    },
    { afterTheEnd: true },
  ),

  /** From a device that says that a seat is its owner's. It watches until the croupier answers. */
  ask: fromGuest({ player }, (table, { player }, { sender }) => {
    if (!spectatorOf(table, sender) || (seatHolderOf(table, sender) ?? leaverOf(table, sender)))
      return refuse('forbidden');
    if (!askableOf(table, player)) return refuse('unknown-player');
    if (table.asks.some((ask) => ask.spectator === sender && ask.player === player)) return [];
    return [{ type: 'seat-asked', ask: table.version + 1, spectator: sender, player }];
  }),

  accept: fromCroupier({ asks }, (table, { asks }, { now }) => accepting(table, asks, now), { afterTheEnd: true }),

  decline: fromCroupier(
    { asks },
    (table, { asks }) =>
      table.asks.filter(({ id }) => asks.includes(id)).map(({ id }) => ({ type: 'declined', ask: id })),
    { afterTheEnd: true },
  ),

  'add-bots': fromCroupier({ count: whole(1, MAX_IN_HALL) }, (table, { count }, { now }) => {
    if (formatOf(table).seatedBy === 'nobody') return refuse('finalists-only');
    const free = freeSeatsOf(table).reduce((sum, seats) => sum + seats);
    if (count > free) return refuse('table-full', { limit: seatCount(table) });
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
    (playerOf(table, sender) ?? spectatorOf(table, sender)) ? remove(table, sender, true) : refuse('forbidden'),
  ),

  remove: fromCroupier({ player }, (table, command) => remove(table, command.player), { afterTheEnd: true }),

  /** Forgets those who left an earlier game and are owed nothing, and those who have no more to come back to than a newcomer. */
  forget: fromRoom(
    {},
    (table) => {
      const { departed, draw, settings, final, edition } = table;
      const owed = handBacksOf(table).map(({ player }) => player);
      const isEven = ({ id, chips, advanced, playedSince }: Player): boolean =>
        (playedSince === undefined || edition === 1) &&
        !formatOf(table).ownChips &&
        !final &&
        chips === settings.chips &&
        advanced === 0 &&
        !draw?.payments.some(({ player }) => player === id);
      const players = departed
        .filter((each) => (each.fromEarlierGame || isEven(each)) && !owed.includes(each))
        .map(({ id }) => id);
      return players.length === 0 ? [] : [{ type: 'forgotten', players }];
    },
    { afterTheEnd: true },
  ),

  rename: fromCroupier(
    { player, name },
    (table, { player, name: typed }) => {
      const known = [...table.players, ...table.departed, ...table.gallery, ...(table.mainGame?.places ?? [])];
      if (!known.some(({ id }) => id === player)) return refuse('unknown-player');
      const name = checkFreeName(table, typed, player);
      return typeof name === 'string' ? [{ type: 'renamed', player, name, throughout: true }] : name;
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

  /**
   * `chips` is what was really handed over, if that may differ from what is owed. `paid` is the sum of the player's
   * receipts as the desk knew it: a desk that is behind must not tick off what another has paid.
   */
  'hand-back': fromCroupier(
    { player, chips: optional(amount), paid: optional(amount) },
    (table, { player, chips, paid }) => {
      const due = handBacksOf(table).find((each) => each.player.id === player);
      if (!due || (paid !== undefined && paid !== (due.player.receipt?.chips ?? 0))) return refuse('nothing-owed');
      return [{ type: 'handed-back', player, chips: chips ?? due.chips }];
    },
    { afterTheEnd: true },
  ),

  'take-back': fromCroupier({ player, chips }, (table, { player: id, chips }) => {
    const player = playerOf(table, id);
    if (!player) return refuse('unknown-player');
    const limit = repayable(table, player);
    return chips > limit ? refuse('above-advance', { limit }) : [{ type: 'repaid', player: id, chips }];
  }),
};

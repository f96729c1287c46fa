// The commands that could have made a recorded change, and what the real `decide` answers to each.

import type { AnyCommand } from '../../table/commands.ts';
import { CROUPIER, ROOM } from '../../table/context.ts';
import { decideAlone } from '../../table/decide.ts';
import type { Change, EventOf, TableEvent } from '../../table/events.ts';
import { evolve, evolveAll } from '../../table/evolve.ts';
import { updateSpectator } from '../../table/gallery/evolve.ts';
import { unlessTableHasRoom } from '../../table/hall/places.ts';
import { isAtTable, spectatorOf, whyNoSeat } from '../../table/queries.ts';
import { type Decision, isRefusal, refuse } from '../../table/refusal.ts';
import { seatGuest } from '../../table/seating/guests.ts';
import { nameIsTaken } from '../../table/seating/name-owners.ts';
import { freshStart, seatAgain, seatNewcomer } from '../../table/seating/seats.ts';
import type { Table } from '../../table/state.ts';
import { updatePlayer } from '../../table/updates.ts';

/** Names move no chip, and what makes a valid one changes with Unicode, so commands are tried with a stand-in. */
function freeName(table: Table, from = 0): string {
  let serial = from;
  while (nameIsTaken(table, `Name ${serial}`)) serial += 1;
  return `Name ${serial}`;
}

function allOf<Type extends TableEvent['type']>({ events }: Change, type: Type): EventOf<Type>[] {
  return events.filter((event): event is EventOf<Type> => event.type === type);
}

/** One decision for each command that writes such an event. */
export function decisionsBehind(table: Table, change: Change, event: TableEvent): Decision[] {
  const { round } = table;
  const isPresent = (member: string): boolean =>
    change.events.some((each) => each.type === 'joined' && each.player === member);
  const send = (sender: string, command: AnyCommand, drawn = 0, at = table): Decision[] => {
    const decision = decideAlone(at, command, { sender, now: change.time, random: () => drawn, isPresent });
    if (isRefusal(decision) || (at.queue.length === 0 && command.type !== 'queue')) return [decision];
    return [[...decision, ...recordedAdmissions(evolveAll(at, decision, change.time), change)]];
  };
  const croupier = (command: AnyCommand): Decision[] => send(CROUPIER, command);

  switch (event.type) {
    case 'created':
    case 'act-ended':
    case 'clock-set':
    case 'brought':
    case 'recounted':
    case 'stood-up':
      return [];
    case 'unpaired':
      return [[event]];
    case 'claimed':
      return [isAtTable(table, event.member) ? [event] : refuse('unknown-player')];
    case 'joined': {
      if (table.queue.includes(event.player)) return send(ROOM, { type: 'admit' });
      const guest = table.guests.find(({ name }) => name === event.name);
      if (guest) return [seatGuest(table, guest, true, spectatorOf(table, event.player)?.id)];
      if (event.bot === null) return [seatingLike(table, change, event)];
      return croupier({ type: 'add-bots', count: allOf(change, 'joined').length });
    }
    case 'returned':
      return event.as === undefined ? [seatingLike(table, change, event)] : send(ROOM, { type: 'admit' });
    case 'invited': {
      const guests = event.guests.map((guest, index) => ({ ...guest, name: freeName(table, 1_000 * index) }));
      return croupier({ type: 'invite', guests });
    }
    case 'uninvited':
      return croupier({ type: 'uninvite', names: event.names });
    case 'forgotten':
      return send(ROOM, { type: 'forget' });
    case 'repaid':
      return croupier({ type: 'take-back', player: event.player, chips: event.chips });
    case 'leaving':
    case 'left':
      return event.quit ? send(event.player, { type: 'quit' }) : croupier({ type: 'remove', player: event.player });
    case 'seat-asked':
      return send(event.spectator, { type: 'ask', player: event.player });
    case 'seat-given':
      return croupier({ type: 'accept', asks: allOf(change, 'seat-given').map(({ ask }) => ask) });
    case 'declined':
      return croupier({ type: 'decline', asks: allOf(change, 'declined').map(({ ask }) => ask) });
    case 'handed-back':
      return croupier({ type: 'hand-back', player: event.player, chips: event.chips });
    case 'renamed':
      return croupier({ type: 'rename', player: event.player, name: freeName(table) });
    case 'advanced':
      return croupier(
        event.automatic ? { type: 'open' } : { type: 'advance', player: event.player, chips: event.chips },
      );
    case 'placed': {
      // `repeat` places any list of stakes, so this judges them by the limits alone, whatever command sent them.
      const primed = updatePlayer(table, event.player, () => ({ previous: event.stakes }));
      return send(event.player, { type: 'repeat', round }, 0, primed);
    }
    case 'withdrawn': {
      const placed = allOf(change, 'placed').find(({ player }) => player === event.player);
      if (!placed) return send(event.player, { type: event.placings === 1 ? 'undo' : 'clear', round });
      // A bet made `instead` of the others is judged as a `clear`, and then a placing.
      const context = { sender: event.player, now: change.time, random: () => 0, isPresent };
      const cleared = decideAlone(table, { type: 'clear', round }, context);
      if (isRefusal(cleared)) return [cleared];
      return decisionsBehind(evolveAll(table, cleared, change.time), change, placed).map((decision) =>
        isRefusal(decision) ? decision : [...cleared, ...decision],
      );
    }
    case 'readied':
      return send(event.player, { type: 'ready', round, ready: event.ready });
    case 'halved':
      return send(event.player, { type: 'choose', round, bet: event.bet, choice: 'half' });
    case 'kept':
      return send(event.player, { type: 'choose', round, bet: event.bet, choice: 'leave' });
    case 'time-added':
      return croupier({ type: 'add-time', minutes: event.minutes });
    case 'opened':
      return croupier({ type: event.practice ? 'practice' : 'open' });
    case 'hurried':
      return send(ROOM, { type: 'hurry' });
    case 'held':
      return send(ROOM, { type: 'hold' });
    case 'launched':
      return send(CROUPIER, { type: 'launch' }, event.seed);
    case 'closed':
      return send(CROUPIER, { type: 'close' }, event.number ?? 0);
    case 'settled':
      if (table.settings.wheel === 'virtual') return send(ROOM, { type: 'land' });
      return croupier({ type: 'result', number: event.number });
    case 'reverted':
      return croupier({ type: 'correct', number: allOf(change, 'settled')[0]?.number ?? event.number });
    case 'voided':
      return croupier({ type: 'void' });
    case 'paused':
      return croupier({ type: 'pause' });
    case 'resumed':
      return croupier({ type: 'resume' });
    case 'finishing':
    case 'finished':
      return croupier({ type: 'finish' });
    case 'restarted':
      if (!event.rematch) return croupier({ type: 'finish' });
      return [false, true].flatMap((giveSeats) => croupier({ type: 'rematch', giveSeats }));
    case 'teamed':
      return croupier({ type: 'team', player: event.player, members: [freeName(table)] });
    case 'table-added':
      return croupier({ type: 'add-table' });
    case 'table-named':
      return croupier({ type: 'name-table', table: event.table, name: '' });
    case 'move-saved':
    case 'moved': {
      const { player } = event;
      const other = allOf(change, event.type)[1]?.player;
      if (other === undefined) return croupier({ type: 'move', player, table: event.table });
      return croupier({ type: 'swap', player, with: other });
    }
    case 'final-called-off':
      return croupier({ type: 'call-off' });
    case 'promoted':
      return send(ROOM, { type: 'promote' });
    case 'final-called':
      return send(CROUPIER, { type: 'final', seats: event.seats, draws: event.draws }, event.seed);
    case 'backed':
      return send(event.spectator, { type: 'back', player: event.player });
    case 'configured':
      return croupier({ ...event, type: 'configure', croupier: allOf(change, 'croupier-changed')[0]?.croupier });
    case 'croupier-changed':
      return croupier({ type: 'configure', croupier: event.croupier });
    case 'arrived':
      return send(ROOM, { type: 'watch', name: '', former: event.spectator });
    case 'guessed':
      return send(event.member, { type: 'guess', round, colour: event.colour });
    case 'queued': {
      // As a name that they had already, which passes the lock.
      const name = freeName(table);
      return send(event.spectator, { type: 'queue', name }, 0, updateSpectator(table, event.spectator, { name }));
    }
    case 'unqueued':
      return send(event.spectator, { type: 'unqueue' });
  }
}

type Sitting = EventOf<'joined' | 'returned'>;

/**
 * What the table writes for the person whom this event seats. A `spectator` comes out of the queue. Who sat down is
 * trusted, since it depends on names and on presence: their seat and chips are checked.
 */
function seatingLike(table: Table, { events }: Change, event: Sitting, spectator?: string): Decision {
  const picked = spectator === undefined ? (event.table ?? 1) : undefined;
  // Stored games admitted the queue during the last three.
  const open = { ...table, drawsLeft: null };
  const noSeat =
    whyNoSeat(open, spectator === undefined, event.type === 'returned') ?? unlessTableHasRoom(table, picked);
  if (noSeat) return noSeat;
  const [chips] = events.flatMap((each) => (each.type === 'joined' || each.type === 'brought' ? each.chips : []));
  const arrival = { name: event.name, spectator, table: picked, chips };
  if (event.type === 'joined') {
    const namesake = events.find((each) => each.type === 'left')?.player;
    return event.fresh ? freshStart(table, arrival, namesake) : [seatNewcomer(table, arrival)];
  }
  const leaver = table.departed.find(({ id, fromEarlierGame }) => id === event.player && !fromEarlierGame);
  return leaver ? seatAgain(table, leaver, arrival) : refuse('unknown-player');
}

/** The admissions from the queue that a change records, as far as the table allows them. */
function recordedAdmissions(start: Table, change: Change): TableEvent[] {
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

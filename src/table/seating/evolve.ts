import { CROUPIER } from '../context.ts';
import type { EventOf, Evolutions } from '../events.ts';
import { formatOf } from '../format.ts';
import { amongSpectators, noLongerWaiting, updateSpectator, withoutSpectator } from '../gallery/evolve.ts';
import { seatHolderOf, updatePlace, withoutPlace } from '../hall/main-game.ts';
import { playerOf } from '../queries.ts';
import { MAX_PLAYERS } from '../settings.ts';
import type { ActResult, Ask, Draw, KeptPlace, Player, Table } from '../state.ts';
import { updatePlayer, withNews, withoutGuest } from '../updates.ts';
import type { SEATING_EVENTS } from './events.ts';
import { bringAgain, takeAway, withReceipt } from './stand.ts';
import { withMembers } from './teams.ts';

export const NEW_PLAYER = {
  advanced: 0,
  autoAdvances: 0,
  ready: false,
  leaving: false,
  placings: [],
  previous: [],
  previousNet: 0,
};

/** The same rows, with one player under another id. */
function underId<Row extends { readonly player: string }>(rows: readonly Row[], from: string, to: string): Row[] {
  return rows.map((row) => (row.player === from ? { ...row, player: to } : row));
}

/** The same draw, with one player paid under another id. */
export function paidUnderId<Paid extends Pick<Draw, 'payments' | 'halvings'>>(
  draw: Paid,
  from: string,
  to: string,
): Paid {
  return { ...draw, payments: underId(draw.payments, from, to), halvings: underId(draw.halvings, from, to) };
}

function joined(table: Table, { player: id, name, table: number = 1, seat, chips, bot }: EventOf<'joined'>): Table {
  const brought = formatOf(table).ownChips && { brought: chips };
  const player: Player = { id, name, table: number, seat, bot, chips, ...NEW_PLAYER, ...brought };
  // Somebody who left an earlier game may have watched since, and comes out of the queue under the same id.
  const departed = table.departed.filter((each) => each.id !== id);
  return {
    ...noLongerWaiting(withoutGuest(table, name), id),
    players: [...table.players, player],
    departed,
    handedOut: table.handedOut + chips,
  };
}

/** Only the latest leavers keep their stakes for `repeat`, which are most of a player's size. */
function left(before: Table, { player, quit }: EventOf<'left'>): Table {
  const table = updatePlayer(before, player, () => ({ quit, movesTo: undefined }));
  const departed = [...table.departed, ...table.players.filter(({ id }) => id === player)];
  const oldest = departed.length - MAX_PLAYERS;
  return {
    ...withoutSpectator(quit ? table : withoutPlace(table, player), player),
    players: table.players.filter(({ id }) => id !== player),
    departed: departed.map((each, index) =>
      index < oldest && each.previous.length > 0 ? { ...each, previous: [] } : each,
    ),
  };
}

function forgotten(table: Table, { players }: EventOf<'forgotten'>): Table {
  const gone = table.departed.filter(({ id }) => players.includes(id));
  return {
    ...table,
    departed: table.departed.filter((each) => !gone.includes(each)),
    forgotten: table.forgotten + gone.length,
    handedOut: gone.reduce((sum, { chips }) => sum - chips, table.handedOut),
  };
}

function returned(table: Table, event: EventOf<'returned'>): Table {
  const { player, name, table: number = 1, seat, as: id = player } = event;
  const back = table.departed.filter((each) => each.id === player);
  const theirs = (draw: Draw | null): Draw | null =>
    draw && { ...paidUnderId(draw, player, id), stakes: underId(draw.stakes, player, id) };
  return {
    ...noLongerWaiting(table, id),
    players: [
      ...table.players,
      ...back.map(({ quit, ...each }) => ({ ...each, id, name, table: number, seat, ready: false, leaving: false })),
    ],
    departed: table.departed.filter((each) => each.id !== player),
    // So that a correction still reaches them.
    draw: theirs(table.draw),
    previousDraw: theirs(table.previousDraw),
    backSinceDraw: table.draw ? [...new Set([...table.backSinceDraw, id])] : [],
  };
}

function stoodUp(table: Table, { player }: EventOf<'stood-up'>): Table {
  const risen = table.players.filter(({ id }) => id === player);
  return {
    ...amongSpectators(table, risen),
    players: table.players.filter(({ id }) => id !== player),
    queue: [...table.queue, player],
    forgotten: table.forgotten + 1,
    handedOut: risen.reduce((sum, { chips }) => sum - chips, table.handedOut),
  };
}

function updateSeat(table: Table, id: string, change: Partial<KeptPlace>): Table {
  return updatePlayer(updatePlace(table, id, change), id, () => change);
}

function renamed(table: Table, event: EventOf<'renamed'>): Table {
  const { player, name, throughout } = event;
  const now = updateSeat(updateSpectator(table, player, { name }), player, { name });
  if (!throughout) return now;
  const inRow = <Row extends { player: string }>(row: Row): Row => (row.player === player ? { ...row, name } : row);
  const inAct = (act: ActResult): ActResult => ({ ...act, winners: act.winners.map(inRow) });
  const games = table.games.map(({ acts, ...game }) => ({
    ...game,
    ranking: game.ranking.map(inRow),
    ...(acts && { acts: acts.map(inAct) }),
  }));
  const { beforeFinal } = table;
  return {
    ...now,
    games,
    earlierActs: table.earlierActs.map(inAct),
    beforeFinal: beforeFinal && { ...beforeFinal, table: renamed(beforeFinal.table, event) },
  };
}

function declined(table: Table, isRefused: (ask: Ask) => boolean): Table {
  return table.asks
    .filter(isRefused)
    .reduce<Table>((next, { spectator }) => updateSpectator(next, spectator, { declined: true }), {
      ...table,
      asks: table.asks.filter((ask) => !isRefused(ask)),
    });
}

function seatAsked(table: Table, { ask: id, spectator, player }: EventOf<'seat-asked'>): Table {
  const asks = [...table.asks.filter((ask) => ask.spectator !== spectator), { id, spectator, player }];
  return { ...updateSpectator(table, spectator, { declined: undefined }), asks };
}

function seatGiven(table: Table, { spectator, player }: EventOf<'seat-given'>, at: number): Table {
  const given = declined(withoutSpectator(table, spectator), (ask) => ask.player === player);
  return withNews(given, { type: 'seat-given', name: seatHolderOf(table, player)?.name ?? '', at });
}

/** A negative advance is one taken back. */
function advanced(table: Table, player: string, chips: number, automatic = false): Table {
  return updatePlayer({ ...table, handedOut: table.handedOut + chips }, player, (before) => ({
    chips: before.chips + chips,
    advanced: before.advanced + chips,
    autoAdvances: before.autoAdvances + Number(automatic),
  }));
}

export const SEATING_EVOLUTIONS: Evolutions<typeof SEATING_EVENTS> = {
  joined,
  returned: (table, event, at) =>
    withNews(returned(table, event), { type: 'returned', player: event.as ?? event.player, at }),
  brought: (table, { player, chips }) => bringAgain(table, player, chips),
  recounted: (table, { player, chips }) => takeAway(table, player, chips),
  'handed-back': (table, { player, chips }) => withReceipt(table, player, chips),
  invited: (table, { guests }) => ({ ...table, guests: [...table.guests, ...guests] }),
  uninvited: (table, { names }) => names.reduce(withoutGuest, table),
  'seat-asked': seatAsked,
  'seat-given': seatGiven,
  declined: (table, { ask }) => declined(table, ({ id }) => id === ask),
  'stood-up': stoodUp,
  teamed: (table, { player, members }) =>
    updateSeat(table, player, withMembers(table, playerOf(table, player) ?? {}, members)),
  leaving: (table, { player, quit }) => updatePlayer(table, player, () => ({ leaving: true, quit })),
  left,
  forgotten,
  renamed,
  claimed: (table, { member }) => ({
    ...table,
    claims: { ...table.claims, [member]: (table.claims[member] ?? 0) + 1 },
  }),
  unpaired: (table) => ({ ...table, claims: { ...table.claims, [CROUPIER]: 0 } }),
  advanced: (table, event, at) =>
    withNews(advanced(table, event.player, event.chips, event.automatic), { ...event, at }),
  repaid: (table, event, at) => withNews(advanced(table, event.player, -event.chips), { ...event, at }),
};

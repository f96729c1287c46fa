// How each event changes who sits at the table, and what the bank has handed them.
import type { EventOf } from './events.ts';
import { updatePlayer } from './evolve-chips.ts';
import { unqueued, withoutOnlooker } from './evolve-gallery.ts';
import { MAX_PLAYERS } from './settings.ts';
import type { Draw, Player, Table } from './state.ts';

export const NEW_PLAYER = {
  advanced: 0,
  autoAdvances: 0,
  ready: false,
  leaving: false,
  placings: [],
  previous: [],
  previousNet: 0,
};

export function joined(table: Table, { player: id, name, seat, chips, bot }: EventOf<'joined'>): Table {
  const player: Player = { id, name, seat, bot, chips, ...NEW_PLAYER };
  return { ...unqueued(table, id), players: [...table.players, player], handedOut: table.handedOut + chips };
}

/** Only the latest leavers keep their stakes for `repeat`, which are most of a player's size. */
export function left(table: Table, { player }: EventOf<'left'>): Table {
  const departed = [...table.departed, ...table.players.filter(({ id }) => id === player)];
  const oldest = departed.length - MAX_PLAYERS;
  return {
    ...withoutOnlooker(table, player),
    players: table.players.filter(({ id }) => id !== player),
    departed: departed.map((each, index) =>
      index < oldest && each.previous.length > 0 ? { ...each, previous: [] } : each,
    ),
  };
}

export function forgotten(table: Table, { players }: EventOf<'forgotten'>): Table {
  const gone = table.departed.filter(({ id }) => players.includes(id));
  return {
    ...table,
    departed: table.departed.filter((each) => !gone.includes(each)),
    forgotten: table.forgotten + gone.length,
    handedOut: gone.reduce((sum, { chips }) => sum - chips, table.handedOut),
  };
}

/** The same rows, with one player under another id. */
export function underId<Row extends { readonly player: string }>(
  rows: readonly Row[],
  from: string,
  to: string,
): Row[] {
  return rows.map((row) => (row.player === from ? { ...row, player: to } : row));
}

export function returned(table: Table, { player, name, seat, as: id = player }: EventOf<'returned'>): Table {
  const back = table.departed.filter((each) => each.id === player);
  const theirs = (draw: Draw | null): Draw | null =>
    draw && { ...draw, payments: underId(draw.payments, player, id), halvings: underId(draw.halvings, player, id) };
  return {
    ...unqueued(table, id),
    players: [...table.players, ...back.map((each) => ({ ...each, id, name, seat, ready: false, leaving: false }))],
    departed: table.departed.filter((each) => each.id !== player),
    // So that a correction still reaches them.
    draw: theirs(table.draw),
    previousDraw: theirs(table.previousDraw),
    backSinceDraw: table.draw ? [...new Set([...table.backSinceDraw, id])] : [],
  };
}

/** A negative advance is one taken back. */
export function advanced(table: Table, player: string, chips: number, automatic = false): Table {
  return updatePlayer({ ...table, handedOut: table.handedOut + chips }, player, (before) => ({
    chips: before.chips + chips,
    advanced: before.advanced + chips,
    autoAdvances: before.autoAdvances + Number(automatic),
  }));
}

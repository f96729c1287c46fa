// How chips move between the players, the tapis and the bank.

import type { EventOf, Evolutions } from '../events.ts';
import { netOf, totalOf } from '../queries.ts';
import type { Bettor, Payment, PlacedWager, Player, Table } from '../state.ts';
import { updatePlayer } from '../updates.ts';
import type { BETTING_EVENTS } from './events.ts';

/** Adds each wager to the one with the same player, position and `blocked`. One that reaches zero is removed. */
export function addStakes(bets: readonly PlacedWager[], added: readonly PlacedWager[]): readonly PlacedWager[] {
  const next = bets.slice();
  for (const { player, bet, stake, blocked } of added) {
    const index = next.findIndex((row) => row.player === player && row.bet === bet && row.blocked === blocked);
    const row = { player, bet, stake: stake + (next[index]?.stake ?? 0), blocked };
    if (index < 0) next.push(row);
    else if (row.stake === 0) next.splice(index, 1);
    else next[index] = row;
  }
  return next;
}

type Move = EventOf<'placed' | 'withdrawn' | 'halved'>;

function betsAfter(bets: readonly PlacedWager[], move: Move): readonly PlacedWager[] {
  const { player } = move;
  if (move.type === 'halved') return addStakes(bets, [{ player, bet: move.bet, stake: -move.stake, blocked: true }]);
  const sign = move.type === 'placed' ? 1 : -1;
  return addStakes(
    bets,
    move.stakes.map(({ bet, stake }) => ({ player, bet, stake: sign * stake, blocked: false })),
  );
}

/** A phone plays this ahead of the table's answer. */
export function handAfter({ chips, placings }: Bettor, move: Move): Pick<Bettor, 'chips' | 'placings'> {
  if (move.type === 'halved') return { chips: chips + move.returned, placings };
  return move.type === 'placed'
    ? { chips: chips - totalOf(move.stakes), placings: [...placings, move.stakes] }
    : { chips: chips + totalOf(move.stakes), placings: placings.slice(0, -move.placings) };
}

function moved(table: Table, move: Move): Table {
  return updatePlayer({ ...table, bets: betsAfter(table.bets, move) }, move.player, (player) =>
    handAfter(player, move),
  );
}

function credit(table: Table, player: string, amount: number): Table {
  return updatePlayer(table, player, ({ chips }) => ({ chips: chips + amount }));
}

function chosen(table: Table, { player, bet }: { player: string; bet: string }): Table {
  return { ...table, choices: table.choices.filter((choice) => choice.player !== player || choice.bet !== bet) };
}

function halved(table: Table, event: EventOf<'halved'>): Table {
  const { player, bet, stake, returned } = event;
  return {
    ...moved(chosen(table, event), event),
    bank: table.bank + stake - returned,
    draw: table.draw && { ...table.draw, halvings: [...table.draw.halvings, { player, bet, stake, returned }] },
  };
}

function paid(before: Player, own: readonly Payment[] | undefined, draw: number): Player {
  if (!own) return before;
  const player = { ...before, playedSince: before.playedSince ?? draw };
  const chips = own.reduce((sum, { returned }) => sum + returned, player.chips);
  const fresh = own.filter(({ blocked }) => !blocked);
  if (fresh.length === 0) return { ...player, chips };
  const previous = fresh.map(({ bet, stake }) => ({ bet, stake }));
  return { ...player, chips, placings: [], previous, previousNet: netOf(fresh) };
}

export function pay(table: Table, payments: readonly Payment[]): Table {
  const byPlayer = new Map<string, Payment[]>();
  for (const payment of payments) {
    const own = byPlayer.get(payment.player);
    if (own) own.push(payment);
    else byPlayer.set(payment.player, [payment]);
  }
  const payOne = (player: Player): Player => paid(player, byPlayer.get(player.id), table.history.length + 1);
  const held = payments.filter(({ outcome }) => outcome === 'blocked');
  const bets = addStakes(
    [],
    held.map((payment) => ({ ...payment, blocked: true })),
  );
  return {
    ...table,
    players: table.players.map(payOne),
    departed: table.departed.map(payOne),
    bets,
    choices: bets.map(({ player, bet }) => ({ player, bet })),
    bank: table.bank - netOf(payments),
  };
}

/** Puts the last draw's stakes back on the tapis, as they were at the close. */
export function unpay(table: Table): Table {
  const { stakes = [], payments = [], halvings = [] } = table.draw ?? {};
  const kept = halvings.reduce((sum, { stake, returned }) => sum + stake - returned, 0);
  return {
    ...[...payments, ...halvings].reduce((next, { player, returned }) => credit(next, player, -returned), table),
    bets: stakes,
    choices: [],
    bank: table.bank + netOf(payments) - kept,
  };
}

export const BETTING_EVOLUTIONS: Evolutions<typeof BETTING_EVENTS> = {
  placed: moved,
  withdrawn: moved,
  readied: (table, { player, ready }) => updatePlayer(table, player, () => ({ ready })),
  halved,
  kept: chosen,
};

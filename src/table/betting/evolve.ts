// How chips move between the players, the tapis and the bank.
import type { EventOf, Evolutions } from '../events.ts';
import { netOf } from '../queries.ts';
import type { Payment, Player, Table } from '../state.ts';
import { updatePlayer } from '../updates.ts';
import type { BETTING_EVENTS } from './events.ts';
import { addStakes, placed, readied, withdrawn } from './foreseen.ts';

function credit(table: Table, player: string, amount: number): Table {
  return updatePlayer(table, player, ({ chips }) => ({ chips: chips + amount }));
}

function chosen(table: Table, { player, bet }: { player: string; bet: string }): Table {
  return { ...table, choices: table.choices.filter((choice) => choice.player !== player || choice.bet !== bet) };
}

function halved(table: Table, { player, bet, stake, returned }: EventOf<'halved'>): Table {
  return {
    ...credit(chosen(table, { player, bet }), player, returned),
    bets: addStakes(table.bets, [{ player, bet, stake: -stake, blocked: true }]),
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
  placed,
  withdrawn,
  readied,
  halved,
  kept: chosen,
};

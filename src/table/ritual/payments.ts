// What a number does to the stakes.

import { positionOf } from '../../rules/positions.ts';
import { paymentRank, type RuleSetName, settle } from '../../rules/settlement.ts';
import { netOf } from '../queries.ts';
import type { Draw, Payment, PlacedWager } from '../state.ts';

export const kindOf = ({ bet }: PlacedWager): number => paymentRank(positionOf(bet));

/** In the order in which they are made. */
export function paymentsFor(bets: readonly PlacedWager[], number: number, rules: RuleSetName): Payment[] {
  return bets
    .map((row) => ({ row, kind: kindOf(row) }))
    .sort((a, b) => a.kind - b.kind)
    .map(({ row }) => {
      const { outcome, returned } = settle(number, row, rules);
      return { player: row.player, bet: row.bet, stake: row.stake, blocked: row.blocked, outcome, returned };
    });
}

/** A draw's payments, where the half that a player has since taken replaces the blocked stake. */
export function paymentsWithHalves({ payments, halvings }: Pick<Draw, 'payments' | 'halvings'>): Payment[] {
  const halved = new Set(halvings.map(({ player, bet }) => `${player} ${bet}`));
  return [
    ...payments.filter(({ player, bet, outcome }) => outcome !== 'blocked' || !halved.has(`${player} ${bet}`)),
    ...halvings.map((halving): Payment => ({ ...halving, blocked: true, outcome: 'halved' })),
  ];
}

/** By player. */
export function netsOf(payments: readonly Payment[]): Map<string, number> {
  const nets = new Map<string, number>();
  for (const payment of payments) nets.set(payment.player, (nets.get(payment.player) ?? 0) + netOf([payment]));
  return nets;
}

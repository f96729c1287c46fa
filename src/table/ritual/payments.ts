// What a number does to the stakes.
import { positionOf } from '../../rules/positions.ts';
import { paymentRank, type RuleSetName, settle } from '../../rules/settlement.ts';
import { netOf } from '../queries.ts';
import type { Draw, DrawSummary, Payment, PlacedWager } from '../state.ts';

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

/** A screen asks at every frame. */
const summaries = new WeakMap<Draw, DrawSummary>();

export function summaryOf(draw: Draw): DrawSummary {
  const known = draw.summary ?? summaries.get(draw);
  if (known) return known;
  const nets: Record<string, number> = {};
  for (const payment of draw.payments) nets[payment.player] = (nets[payment.player] ?? 0) + netOf([payment]);
  const bestNet = Math.max(0, ...Object.values(nets));
  for (const { player, stake, returned } of draw.halvings) nets[player] = (nets[player] ?? 0) + returned - stake;
  const paidKinds = [...new Set(draw.payments.filter(({ returned }) => returned > 0).map(kindOf))];
  const summary = { nets, bestNet, paidKinds };
  summaries.set(draw, summary);
  return summary;
}

// Which chips are seen travelling between the rail and the tapis.

import type { DrawView } from '../../../protocol/views/game-view.ts';
import type { Payment, PlacedWager } from '../../../table/state.ts';
import { paymentCues, TRAVEL_MS } from '../ritual/reveal.ts';

export interface Trip {
  readonly player: string;
  readonly bet: string;
}

/** The stakes that have appeared or grown. */
export function stakedSince(before: readonly PlacedWager[], after: readonly PlacedWager[]): Trip[] {
  const unchanged = new Set(before);
  const was = ({ player, bet }: PlacedWager): number =>
    before.find((row) => row.player === player && row.bet === bet && !row.blocked)?.stake ?? 0;
  return after.filter((row) => !unchanged.has(row) && !row.blocked && row.stake > was(row));
}

/** The payments that have set off since the telling was at `from` and are not there yet: one a player. */
export function pushedSince(draw: DrawView, payments: readonly Payment[], from: number, elapsed: number): Trip[] {
  const leaving = [...paymentCues(draw, payments)]
    .filter(([, paidAt]) => from < paidAt - TRAVEL_MS && paidAt - TRAVEL_MS <= elapsed && elapsed < paidAt)
    .map(([payment]) => payment);
  return [...new Map(leaving.map((payment) => [payment.player, payment])).values()];
}

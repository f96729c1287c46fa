// Which chips are seen travelling between the rail and the tapis.
import type { Draw, PlacedWager } from '../../table/state.ts';
import { paymentCues, TRAVEL_MS } from '../show/reveal.ts';

export interface Trip {
  readonly player: string;
  readonly bet: string;
}

/** The stakes that have appeared or grown. */
export function stakedSince(before: readonly PlacedWager[], after: readonly PlacedWager[]): Trip[] {
  const keyOf = ({ player, bet, blocked }: PlacedWager): string => `${player} ${bet} ${blocked}`;
  const stakes = new Map(before.map((row) => [keyOf(row), row.stake]));
  return after.filter((row) => !row.blocked && row.stake > (stakes.get(keyOf(row)) ?? 0));
}

/** The payments that have set off since the telling was at `from` and are not there yet: one a player. */
export function pushedSince(draw: Draw, from: number, elapsed: number): Trip[] {
  const leaving = [...paymentCues(draw)]
    .filter(([, paidAt]) => from < paidAt - TRAVEL_MS && paidAt - TRAVEL_MS <= elapsed && elapsed < paidAt)
    .map(([payment]) => payment);
  return [...new Map(leaving.map((payment) => [payment.player, payment])).values()];
}

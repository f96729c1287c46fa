// Which chips are seen travelling between the rail and the tapis.
import type { Draw, PlacedWager } from '../../../table/state.ts';
import { paymentCues, TRAVEL_MS } from '../ritual/reveal.ts';
import type { Scene, Sprite } from '../tapis/sprite-canvas.tsx';

/** A rush of bets shows only some. */
const MOST_IN_FLIGHT = 24;
const LONGEST_TRAIL = 5;
const TRAIL_GAP_MS = 60;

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
export function pushedSince(draw: Draw, from: number, elapsed: number): Trip[] {
  const leaving = [...paymentCues(draw)]
    .filter(([, paidAt]) => from < paidAt - TRAVEL_MS && paidAt - TRAVEL_MS <= elapsed && elapsed < paidAt)
    .map(([payment]) => payment);
  return [...new Map(leaving.map((payment) => [payment.player, payment])).values()];
}

/** The two ends of a trip, on the screen. */
export interface Route {
  readonly figure: Sprite['figure'];
  readonly rack: Pick<Sprite, 'x' | 'y'>;
  readonly stack: Pick<Sprite, 'x' | 'y'>;
}

export interface Flight extends Route {
  readonly isPayment: boolean;
  readonly leavesAt: number;
}

/** Adds a chip for each stake, and a trail of them for each payment. */
export function withFlights(flights: readonly Flight[], staked: Route[], paid: Route[], now: number): Flight[] {
  const length = Math.min(LONGEST_TRAIL, Math.ceil(MOST_IN_FLIGHT / 3 / paid.length));
  const trailOf = (route: Route): Flight[] =>
    Array.from({ length }, (_, nth) => ({ ...route, isPayment: true, leavesAt: now + nth * TRAIL_GAP_MS }));
  return [
    ...flights.filter(({ leavesAt }) => now < leavesAt + TRAVEL_MS),
    ...staked.map((route) => ({ ...route, isPayment: false, leavesAt: now })),
    ...paid.flatMap(trailOf),
  ].slice(0, MOST_IN_FLIGHT);
}

/** Each chip is lifted on its way. */
export function flightScene(flights: readonly Flight[], stakeMs: number, now: number): Scene {
  const progressOf = ({ leavesAt, isPayment }: Flight): number => (now - leavesAt) / (isPayment ? TRAVEL_MS : stakeMs);
  const unfinished = flights.filter((flight) => progressOf(flight) < 1);
  const sprites = unfinished
    .filter(({ leavesAt }) => leavesAt <= now)
    .map((flight): Sprite => {
      const { figure, rack, stack, isPayment } = flight;
      const eased = (1 - Math.cos(Math.PI * progressOf(flight))) / 2;
      const share = isPayment ? 1 - eased : eased;
      const scale = 1 + 0.4 * Math.sin(Math.PI * share);
      return { figure, x: rack.x + share * (stack.x - rack.x), y: rack.y + share * (stack.y - rack.y), scale };
    });
  return { sprites, moving: unfinished.length > 0 };
}

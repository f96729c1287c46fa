// Who does what, and when, in one draw. Moments are seeded, and so the same for every system.
import { seededRandom } from '../src/table/random.ts';
import type { Seating, Step } from './game.ts';

/** A bet from that seat, or a step of the croupier's. */
export type Action = number | Step['type'];

export interface Move {
  /** Since the draw opened. */
  readonly atMs: number;
  readonly action: Action;
}

export interface Workload extends Seating {
  readonly betsEach: number;
  readonly bettingMs: number;
  readonly drawMs: number;
  /** In order. The last opens the next draw. */
  moves(table: number): Move[];
}

export interface PartyOptions {
  readonly players: number;
  readonly bets: number;
  /** In seconds. */
  readonly betting: number;
}

const STEPS = ['launch', 'close', 'result', 'open'] as const;
/** Between two steps of a party's ritual: long enough for every system to send each by itself. */
const STEP_MS = 500;

/** Gives moments within a span. */
export function seededMoments(seed: number): (spanMs: number) => number {
  const random = seededRandom(seed + 1);
  return (spanMs) => (1 + random(spanMs * 1000 - 1)) / 1000;
}

const inOrder = (moves: Move[]): Move[] => moves.sort((a, b) => a.atMs - b.atMs);
const upTo = (length: number): number[] => Array.from({ length }, (_, index) => index);

/** Everybody sees every bet, and bets once a second at a moment of their own. The ritual takes no time. */
export const EVERY_BET: Workload = {
  players: 12,
  stage: false,
  betsEach: 30,
  bettingMs: 30_000,
  drawMs: 30_000,
  moves(table) {
    const moment = seededMoments(table);
    const bets = upTo(this.players).flatMap((seat) => {
      const ownMs = moment(1000);
      return upTo(this.betsEach).map((second) => ({ atMs: second * 1000 + ownMs, action: seat }));
    });
    return [...inOrder(bets), ...STEPS.map((action) => ({ atMs: this.drawMs, action }))];
  },
};

export function party({ players, bets, betting }: PartyOptions): Workload {
  const bettingMs = betting * 1000;
  return {
    players,
    stage: true,
    betsEach: bets,
    bettingMs,
    drawMs: bettingMs + STEPS.length * STEP_MS,
    moves(table) {
      const moment = seededMoments(table);
      return [
        ...inOrder(upTo(players * bets).map((index) => ({ atMs: moment(bettingMs), action: index % players }))),
        ...STEPS.map((action, index) => ({ atMs: bettingMs + (index + 1) * STEP_MS, action })),
      ];
    },
  };
}

/** A party is measured over whole draws, so that each table plays every part of one equally often. */
export function windowMs({ stage, drawMs }: Workload, seconds: number): number {
  return stage ? Math.ceil((seconds * 1000) / drawMs) * drawMs : seconds * 1000;
}

/** How far into its draw a table is when play starts. They are spread evenly, and the first has just had its last bet. */
export function headStartMs({ bettingMs, drawMs }: Workload, table: number, tables: number): number {
  return (bettingMs + (table / tables) * drawMs) % drawMs;
}

// One chip on one position, worked out as on a blackboard. A gain is the player's.
import { worthWhenLeft } from '../../rules/odds.ts';
import { type Outcome, type RuleSetName, settle } from '../../rules/settlement.ts';
import { POCKETS } from '../../rules/wheel.ts';
import type { Debrief } from './debrief.ts';

interface Branch {
  readonly outcome: Outcome;
  /** How many numbers lead to it. */
  readonly pockets: number;
  /** For a stake that is blocked, what it gains on average when left. */
  readonly gain: number;
}

export interface Expectation {
  readonly branches: readonly Branch[];
  /** What the chip gains over all 37 numbers, once each. */
  readonly total: number;
  readonly mean: number;
}

const OUTCOMES: readonly Outcome[] = ['won', 'lost', 'blocked', 'halved'];

export function expectationOf(bet: string, rules: RuleSetName): Expectation {
  const settled = POCKETS.map((number) => settle(number, { bet, stake: 1 }, rules));
  const branches = OUTCOMES.flatMap((outcome) => {
    const own = settled.filter((each) => each.outcome === outcome);
    if (!own[0]) return [];
    const returned = outcome === 'blocked' ? worthWhenLeft(bet, 1, rules) : own[0].returned;
    return { outcome, pockets: own.length, gain: returned - 1 };
  });
  const total = branches.reduce((sum, { pockets, gain }) => sum + pockets * gain, 0);
  return { branches, total, mean: total / POCKETS.length };
}

/** A whole or half number of 37ths: `18/37`, `−1/74`, `0`. */
export function overPockets(amount: number): string {
  const scale = Number.isInteger(amount) ? 1 : 2;
  return amount === 0 ? '0' : `${amount < 0 ? '−' : ''}${scale * Math.abs(amount)}/${scale * POCKETS.length}`;
}

/** `18/37 − 19/37 = −1/37`. */
export function workedSum({ branches, total }: Expectation): string {
  const terms = branches.map(({ pockets, gain }) => overPockets(pockets * gain));
  return `${terms.join(' + ').replaceAll('+ −', '− ')} = ${overPockets(total)}`;
}

/** The chips that each position got tonight, the most first. */
export function stakedByPosition({ stakes }: Debrief): Map<string, number> {
  const totals = Object.entries(stakes).map(([bet, byDraw]) => [bet, byDraw.reduce((a, b) => a + b, 0)] as const);
  return new Map(totals.sort((a, b) => b[1] - a[1]));
}

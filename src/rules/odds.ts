// Nothing here knows a payout or a zero rule: it asks `settle` about all 37 numbers.
import { positionOf } from './positions.ts';
import { DEFAULT_RULES, halfOf, type RuleSetName, settle, type Wager } from './settlement.ts';
import { POCKETS } from './wheel.ts';

export const ZERO_CHOICES = ['best', 'half', 'leave'] as const;

/** What a player does with a blocked stake, every time. */
export type ZeroChoice = (typeof ZERO_CHOICES)[number];

export interface Odds {
  readonly bet: string;
  readonly pays: number;
  /** Of winning one draw. Fractions are in lowest terms: `1/37`, `0`. */
  readonly chance: string;
  /** The share of the stake that the bank keeps, on average. */
  readonly edge: string;
}

export type Fraction = readonly [numerator: number, denominator: number];

/** Divisible by 2 and by 36, so that every sum below is a whole number. */
const STAKE = 72;

export function greatestDivisor(a: number, b: number): number {
  return b === 0 ? Math.abs(a) : greatestDivisor(b, a % b);
}

function formatFraction([numerator, denominator]: Fraction): string {
  const divisor = greatestDivisor(numerator, denominator);
  return divisor === denominator ? `${numerator / divisor}` : `${numerator / divisor}/${denominator / divisor}`;
}

/** What one stake returns over all the pockets, and how many of them block it instead. */
function overTheWheel(wager: Wager, rules: RuleSetName): { returned: number; blocks: number } {
  const outcomes = POCKETS.map((number) => settle(number, wager, rules));
  return {
    returned: outcomes.reduce((sum, { returned }) => sum + returned, 0),
    blocks: outcomes.filter(({ outcome }) => outcome === 'blocked').length,
  };
}

/** What a blocked stake returns on average if it is always left: it ends on the first pocket that does not block it. */
export function worthWhenLeft(bet: string, stake: number, rules: RuleSetName): number {
  const { returned, blocks } = overTheWheel({ bet, stake, blocked: true }, rules);
  return returned / (POCKETS.length - blocks);
}

export function edgeOf(bet: string, rules: RuleSetName, choice: ZeroChoice): Fraction {
  const fresh = overTheWheel({ bet, stake: STAKE }, rules);
  const worth = { half: halfOf(STAKE), leave: worthWhenLeft(bet, STAKE, rules) };
  const whenBlocked = choice === 'best' ? Math.max(worth.half, worth.leave) : worth[choice];
  const staked = STAKE * POCKETS.length;
  return [staked - fresh.returned - fresh.blocks * whenBlocked, staked];
}

/** A position's exact chance, payout and edge. Throws a RangeError on input that is not part of the game. */
export function oddsOf(bet: string, rules: RuleSetName = DEFAULT_RULES, choice: ZeroChoice = 'best'): Odds {
  if (!ZERO_CHOICES.includes(choice)) throw new RangeError(`"${choice}" is not best, half or leave.`);
  const wins = POCKETS.filter((number) => settle(number, { bet, stake: STAKE }, rules).outcome === 'won').length;
  const chance = formatFraction([wins, POCKETS.length]);
  return { bet, pays: positionOf(bet).pays, chance, edge: formatFraction(edgeOf(bet, rules, choice)) };
}

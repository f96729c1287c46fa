import { isStake, MAX_STAKE } from './amounts.ts';
import { type Kind, type Position, positionOf } from './positions.ts';
import { assertPocket } from './wheel.ts';

export type RuleSetName = 'salon' | 'prison' | 'partage' | 'european';

/** What zero does to a stake that does not cover it. */
export interface RuleSet {
  /** The kind of bet that is not simply lost. */
  readonly spares: Kind | null;
  /** `blocked`: its owner takes half or leaves it for the next draw. `halved`: half comes back at once. */
  readonly sparedAs: 'blocked' | 'halved' | null;
  /** Whether a blocked stake that then wins gets its gain, or only comes back. */
  readonly blockedGains: boolean;
}

export const RULE_SETS: Readonly<Record<RuleSetName, RuleSet>> = Object.freeze({
  // On purpose not the casinos' rule: the sheet protects single numbers, and even chances lose.
  salon: Object.freeze({ spares: 'plein', sparedAs: 'blocked', blockedGains: true }),
  prison: Object.freeze({ spares: 'chance-simple', sparedAs: 'blocked', blockedGains: false }),
  partage: Object.freeze({ spares: 'chance-simple', sparedAs: 'halved', blockedGains: false }),
  european: Object.freeze({ spares: null, sparedAs: null, blockedGains: false }),
});

export const RULE_SET_NAMES = Object.keys(RULE_SETS) as readonly RuleSetName[];
export const DEFAULT_RULES: RuleSetName = 'salon';

export type Outcome = 'won' | 'lost' | 'blocked' | 'halved';

export interface Wager {
  /** A position's id. */
  readonly bet: string;
  readonly stake: number;
  /** Whether an earlier zero blocked it and its owner left it. */
  readonly blocked?: boolean;
}

export interface Settlement {
  readonly outcome: Outcome;
  /** What goes back to the player now, stake included. */
  readonly returned: number;
}

/** What comes back of a stake that zero spared and that does not stay. */
export function halfOf(stake: number): number {
  return stake / 2;
}

/** The gain on a stake if its position wins. */
export function gainOf({ bet, stake, blocked }: Wager, rules: RuleSetName): number {
  return blocked && !RULE_SETS[rules].blockedGains ? 0 : stake * positionOf(bet).pays;
}

/** The order of payment: from the even chances and the widest bets up to the plein. */
export function paymentRank({ kind, numbers }: Position): number {
  return kind === 'chance-simple' ? 0 : 37 - numbers.length;
}

/** What becomes of one stake when `number` is drawn. Throws a RangeError on input that is not part of the game. */
export function settle(number: number, wager: Wager, rules: RuleSetName = DEFAULT_RULES): Settlement {
  assertPocket(number);
  if (!RULE_SET_NAMES.includes(rules)) {
    throw new RangeError(`"${rules}" is not a rule set: choose among ${RULE_SET_NAMES.join(', ')}.`);
  }
  const { stake } = wager;
  if (!isStake(stake)) throw new RangeError(`A stake is a whole number from 1 to ${MAX_STAKE}, not ${stake}.`);
  const { kind, numbers } = positionOf(wager.bet);
  const { spares, sparedAs } = RULE_SETS[rules];

  if (numbers.includes(number)) return { outcome: 'won', returned: stake + gainOf(wager, rules) };
  if (number !== 0 || kind !== spares) return { outcome: 'lost', returned: 0 };
  return sparedAs === 'halved' ? { outcome: 'halved', returned: halfOf(stake) } : { outcome: 'blocked', returned: 0 };
}

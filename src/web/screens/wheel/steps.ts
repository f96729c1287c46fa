import { type Kind, POSITIONS, type Position } from '../../../rules/positions.ts';
import { type Outcome, paymentRank, type RuleSetName, settle } from '../../../rules/settlement.ts';
import type { Payment } from '../../../table/state.ts';

/** The positions of one kind that a number treats alike. */
export interface Step {
  readonly outcome: Exclude<Outcome, 'lost'>;
  readonly kind: Kind;
  readonly positions: readonly [Position, ...Position[]];
}

/** What the croupier does once all else is raked: the payments in their order, then the choices that zero leaves. */
export function stepsOf(number: number, rules: RuleSetName): Step[] {
  const steps = new Map<string, Step>();
  for (const position of [...POSITIONS].sort((a, b) => paymentRank(a) - paymentRank(b))) {
    const { kind, id } = position;
    const { outcome } = settle(number, { bet: id, stake: 1 }, rules);
    if (outcome === 'lost') continue;
    const before = steps.get(`${outcome} ${kind}`)?.positions;
    steps.set(`${outcome} ${kind}`, { outcome, kind, positions: before ? [...before, position] : [position] });
  }
  return [...steps.values()].sort((a, b) => Number(a.outcome === 'blocked') - Number(b.outcome === 'blocked'));
}

/** The page cannot see the chips, so one stake stands for all those that zero may have spared. */
export function sparedPayments(number: number, rules: RuleSetName): Payment[] {
  return stepsOf(number, rules)
    .filter(({ outcome }) => outcome !== 'won')
    .map(({ positions: [{ id }] }) => ({ player: '', bet: id, stake: 1, blocked: false }))
    .map((row) => ({ ...row, ...settle(number, row, rules) }));
}

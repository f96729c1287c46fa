// The order of the croupier's work: on screen, on paper and in the rehearsal.
import { type Kind, POSITIONS, type Position } from './positions.ts';
import { type Outcome, paymentRank, type RuleSetName, settle } from './settlement.ts';

export const DRAW_STEPS = ['open', 'launch', 'close', 'call', 'rake', 'pay'] as const;

export type DrawStep = (typeof DRAW_STEPS)[number];

const IN_TURN = [...POSITIONS].sort((a, b) => paymentRank(a) - paymentRank(b));

export const PAYMENT_ORDER: readonly Kind[] = [...new Set(IN_TURN.map(({ kind }) => kind))];

/** From 1. A kind keeps its turn even when the number pays none of the kinds before it. */
export function turnOf(kind: Kind): number {
  return PAYMENT_ORDER.indexOf(kind) + 1;
}

/** The positions of one kind that a number treats alike. */
export interface Step {
  readonly outcome: Exclude<Outcome, 'lost'>;
  readonly kind: Kind;
  readonly positions: readonly [Position, ...Position[]];
}

/** What the croupier does once all else is raked: the payments in their order, then the choices that zero leaves. */
export function stepsOf(number: number, rules: RuleSetName): Step[] {
  const steps = new Map<string, Step>();
  for (const position of IN_TURN) {
    const { kind, id } = position;
    const { outcome } = settle(number, { bet: id, stake: 1 }, rules);
    if (outcome === 'lost') continue;
    const before = steps.get(`${outcome} ${kind}`)?.positions;
    steps.set(`${outcome} ${kind}`, { outcome, kind, positions: before ? [...before, position] : [position] });
  }
  return [...steps.values()].sort((a, b) => Number(a.outcome === 'blocked') - Number(b.outcome === 'blocked'));
}

import { type Kind, POSITIONS, type Position } from '../../../rules/positions.ts';
import { paymentRank, type RuleSetName, settle } from '../../../rules/settlement.ts';

export interface WinningKind {
  readonly kind: Kind;
  readonly positions: readonly Position[];
}

/** Every position that a number wins, by kind, in the order of payment. */
export function winnersOf(number: number): WinningKind[] {
  const won = POSITIONS.filter(({ numbers }) => numbers.includes(number)).sort(
    (a, b) => paymentRank(a) - paymentRank(b),
  );
  const kinds = new Set(won.map(({ kind }) => kind));
  return [...kinds].map((kind) => ({ kind, positions: won.filter((position) => position.kind === kind) }));
}

export interface Spared {
  /** It stands for all of its kind, which fare alike. */
  readonly position: Position;
  readonly outcome: 'blocked' | 'halved';
}

/** The losing stakes that a number does not simply rake. Only zero has any. */
export function sparedBy(number: number, rules: RuleSetName): Spared | undefined {
  for (const position of POSITIONS) {
    const { outcome } = settle(number, { bet: position.id, stake: 1 }, rules);
    if (outcome === 'blocked' || outcome === 'halved') return { position, outcome };
  }
  return undefined;
}

// How far each drill has got, and which mistakes are to come back.
import type { Card, Drill } from './questions.ts';

/** The right answers that each drill asks for: about ten minutes in all. */
export const GOALS: Record<Drill, number> = { call: 6, ritual: 2, rake: 4, pay: 8, zero: 6 };

/** How many other questions come before a missed one. */
const WAIT = 2;

export interface Progress {
  readonly right: number;
  readonly missed: readonly (Card & { readonly wait: number })[];
}

export const NO_PROGRESS: Progress = { right: 0, missed: [] };

export function isLearnt(drill: Drill, { right, missed }: Progress): boolean {
  return right >= GOALS[drill] && missed.length === 0;
}

/** A mistake whose time has come, or else a new question from this seed. */
export function nextCard({ right, missed }: Progress, seed: number): Card {
  return missed.find(({ wait }) => wait === 0) ?? { seed, level: right };
}

export function answered({ right, missed }: Progress, { seed, level }: Card, isRight: boolean): Progress {
  const others = missed
    .filter((card) => card.seed !== seed)
    .map((card) => ({ ...card, wait: Math.max(0, card.wait - 1) }));
  return isRight ? { right: right + 1, missed: others } : { right, missed: [...others, { seed, level, wait: WAIT }] };
}

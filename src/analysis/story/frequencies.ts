import { positionOf } from '../../rules/positions.ts';
import { POCKETS } from '../../rules/wheel.ts';

export interface Frequency {
  readonly count: number;
  /** The count that theory gives, on average. */
  readonly expected: number;
}

/** Between them, these positions cover each number once. */
export const COLOURS = ['rouge', 'noir', '0'] as const;

/** How many of these draws a position wins. */
export function frequencyOf(bet: string, drawn: readonly number[]): Frequency {
  const { numbers } = positionOf(bet);
  const count = drawn.filter((number) => numbers.includes(number)).length;
  return { count, expected: (drawn.length * numbers.length) / POCKETS.length };
}

/** How many numbers never came. */
export function neverDrawn(drawn: readonly number[]): Frequency {
  const { length } = POCKETS;
  return { count: length - new Set(drawn).size, expected: length * (1 - 1 / length) ** drawn.length };
}

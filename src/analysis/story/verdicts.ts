// Which sentence a game's figures deserve.
import type { HotNumbers, Martingale, Takings } from './debrief.ts';

export type BankVerdict = 'no-bet' | 'no-luck' | 'usual' | 'above' | 'below';
export type HotVerdict = 'too-few' | 'never' | 'no-better' | 'lucky';
export type MartingaleVerdict = 'chips' | 'limit' | 'lucky' | 'behind';

/** Averages are shown to a tenth, and judged as shown. */
export const tenths = (value: number): number => Math.round(value * 10);

export function bankVerdict({ staked, kept, expected, spread }: Takings): BankVerdict {
  if (staked === 0) return 'no-bet';
  const gap = tenths(kept) - tenths(expected);
  if (gap === 0 && tenths(spread) === 0) return 'no-luck';
  if (Math.abs(gap) <= tenths(spread)) return 'usual';
  return gap > 0 ? 'above' : 'below';
}

export function hotVerdict({ tries, hits, expected }: HotNumbers): HotVerdict {
  if (tries === 0) return 'too-few';
  if (hits === 0) return 'never';
  return tenths(hits) > tenths(expected) ? 'lucky' : 'no-better';
}

export function martingaleVerdict({ broke, net }: Martingale): MartingaleVerdict {
  return broke?.on ?? (net > 0 ? 'lucky' : 'behind');
}

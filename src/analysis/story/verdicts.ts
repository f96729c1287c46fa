// Which sentence a game's figures deserve.
import type { HotNumbers, Martingale, Takings } from './debrief.ts';

export const WINNERS = ['players', 'nobody', 'bank'] as const;
export type Winner = (typeof WINNERS)[number];
export type LongRunVerdict = 'edge' | 'unsettled' | 'no-edge';
export type HotVerdict = 'too-few' | 'never' | 'no-better' | 'lucky';
export type MartingaleVerdict = 'chips' | 'limit' | 'lucky' | 'behind';

/** Averages are shown to a tenth, and judged as shown. */
export const tenths = (value: number): number => Math.round(value * 10);

export function winnerOf(bankGain: number): Winner {
  return bankGain > 0 ? 'bank' : bankGain < 0 ? 'players' : 'nobody';
}

/** A few long shots can keep the bank behind for thousands of nights, edge or not. */
export function longRunVerdict({ expected }: Takings, bankGain: number): LongRunVerdict {
  if (expected === 0) return 'no-edge';
  return bankGain > 0 ? 'edge' : 'unsettled';
}

export function hotVerdict({ tries, hits, expected }: HotNumbers): HotVerdict {
  if (tries === 0) return 'too-few';
  if (hits === 0) return 'never';
  return tenths(hits) > tenths(expected) ? 'lucky' : 'no-better';
}

export function martingaleVerdict({ broke, net }: Martingale): MartingaleVerdict {
  return broke?.on ?? (net > 0 ? 'lucky' : 'behind');
}

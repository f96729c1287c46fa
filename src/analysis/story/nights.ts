// What the replayed nights add up to. A gain is the bank's: it is negative when the players win.
import type { Debrief, Takings } from './debrief.ts';
import { gainAtTheEnd } from './replay.ts';

export type Winner = 'players' | 'nobody' | 'bank';
export type LongRunVerdict = 'edge' | 'unsettled' | 'no-edge';

/** A normal figure is within this many standard deviations of its mean 19 times in 20. */
const Z_95 = 1.96;

export function winnerOf(bankGain: number): Winner {
  return bankGain > 0 ? 'bank' : bankGain < 0 ? 'players' : 'nobody';
}

/** The exact average of every night that these stakes could make. */
export function averageGain(debrief: Debrief): number {
  return debrief.takings.expected + gainAtTheEnd(debrief);
}

/** Replayed nights are only a sample: 19 times in 20, their `mean` is within `margin` of `averageGain`. */
export function sampleOf(gains: readonly number[]): { mean: number; margin: number } {
  const count = Math.max(1, gains.length);
  const mean = gains.reduce((sum, gain) => sum + gain, 0) / count;
  const squares = gains.reduce((sum, gain) => sum + (gain - mean) ** 2, 0);
  return { mean, margin: (Z_95 * Math.sqrt(squares)) / count };
}

/** On how many nights tonight's winner gains as much or more. After a tie, how many are ties. */
export function nightsLike(tonight: number, gains: readonly number[]): number {
  return gains.filter((gain) => winnerOf(gain) === winnerOf(tonight) && Math.abs(gain) >= Math.abs(tonight)).length;
}

export const perHundred = (gain: number, staked: number): number => (100 * gain) / staked;

/** The bank's gain on 100 chips staked: tonight, then with each replayed night added. */
export function runningShares({ kept, staked }: Takings, gains: readonly number[]): number[] {
  let total = 0;
  return [kept, ...gains].map((gain, index) => {
    total += gain;
    return perHundred(total, staked * (index + 1));
  });
}

/** A few long shots can keep the bank behind for thousands of nights, edge or not. */
export function longRunVerdict({ expected }: Takings, bankGain: number): LongRunVerdict {
  if (expected === 0) return 'no-edge';
  return bankGain > 0 ? 'edge' : 'unsettled';
}

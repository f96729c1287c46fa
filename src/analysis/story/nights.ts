// What the replayed nights add up to. A gain is the bank's: it is negative when the players win.
import { edgeOf, type ZeroChoice } from '../../rules/odds.ts';
import type { RuleSetName } from '../../rules/settlement.ts';
import type { Debrief, Takings } from './debrief.ts';
import { gainAtTheEnd } from './replay.ts';
import { type Winner, winnerOf } from './verdicts.ts';

/** The exact average of the replayed nights. */
export function averageGain(debrief: Debrief): number {
  return debrief.takings.expected + gainAtTheEnd(debrief);
}

export function winsOf(gains: readonly number[]): Record<Winner, number> {
  const wins = { players: 0, nobody: 0, bank: 0 };
  for (const gain of gains) wins[winnerOf(gain)] += 1;
  return wins;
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

/** What the bank gains on average on 100 chips staked on one number other than zero. */
export type PleinEdges = Readonly<Record<'left' | 'halved' | 'casino', number>>;

export function pleinEdges(rules: RuleSetName): PleinEdges {
  const edge = (under: RuleSetName, choice: ZeroChoice): number => perHundred(...edgeOf('1', under, choice));
  return { left: edge(rules, 'leave'), halved: edge(rules, 'half'), casino: edge('european', 'leave') };
}

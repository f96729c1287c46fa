import { POSITIONS } from '../../rules/positions.ts';
import { drawBudget, highestStake, type Settings } from '../../table/settings.ts';

/** No number is in more positions than one in the middle of the tapis. The best payouts come first. */
const PAYOUTS_ON_17 = POSITIONS.filter(({ numbers }) => numbers.includes(17))
  .map(({ pays }) => pays)
  .sort((a, b) => b - a);

/** The most that one ball can bring to a player who holds `chips`. */
export function bestGain(chips: number, { minStake, maxStake, maxPerDraw }: Settings): number {
  let budget = drawBudget(chips, maxPerDraw);
  let gain = 0;
  for (const pays of PAYOUTS_ON_17) {
    if (budget < minStake) break;
    const stake = Math.min(budget, highestStake(maxStake));
    gain += pays * stake;
    budget -= stake;
  }
  return gain;
}

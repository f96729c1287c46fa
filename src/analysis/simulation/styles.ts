// How simulated players bet: the bots' styles, and two that no bot is dealt.
import { POSITIONS } from '../../rules/positions.ts';
import type { Wager } from '../../rules/settlement.ts';
import { type BotMind, botChoice, botStakes } from '../../table/automation/bots.ts';
import type { Random } from '../../table/context.ts';
import { drawBudget, highestStake, type Settings } from '../../table/settings.ts';
import { BOT_STYLES } from '../../table/state.ts';

export const STYLES = [...BOT_STYLES, 'reckless', 'all-in'] as const;
export type Style = (typeof STYLES)[number];

export interface Strategy {
  readonly name: string;
  /** On distinct positions, within the player's chips and the table's limits. */
  readonly stakes: (player: BotMind, settings: Settings, random: Random) => Wager[];
  readonly choice: 'half' | 'leave';
  /** Whether it stakes its winnings again, as far as the limits allow. */
  readonly compounds?: boolean;
}

const ANYWHERE = POSITIONS.map(({ id }) => id);
const PLEINS = POSITIONS.filter(({ kind }) => kind === 'plein').map(({ id }) => id);

/** ReplayedStakes all that the limits allow on one position, and spills onto the next ones what its maximum refuses. */
function everythingOn(bets: readonly string[]): Strategy['stakes'] {
  return ({ chips }, { minStake, maxStake, maxPerDraw }, random) => {
    let budget = drawBudget(chips, maxPerDraw);
    const first = random(bets.length);
    const stakes: Wager[] = [];
    while (budget >= minStake && stakes.length < bets.length) {
      const stake = Math.min(budget, highestStake(maxStake));
      stakes.push({ bet: bets[(first + stakes.length) % bets.length] as string, stake });
      budget -= stake;
    }
    return stakes;
  };
}

export function strategyOf(name: Style): Strategy {
  if (name === 'reckless') return { name, stakes: everythingOn(ANYWHERE), choice: 'leave', compounds: true };
  if (name === 'all-in') return { name, stakes: everythingOn(PLEINS), choice: 'leave', compounds: true };
  return {
    name,
    stakes: (player, settings, random) => botStakes(name, player, settings, random),
    choice: botChoice(name),
  };
}

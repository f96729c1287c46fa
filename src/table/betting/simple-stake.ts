import { settingsInForce, totalOf } from '../queries.ts';
import { drawBudget, highestStake } from '../settings.ts';
import type { Bettor, GameState } from '../state.ts';

/** The usual stake is this share of the starting chips, and twice the minimum at least. */
const SHARE = 1 / 50;

/**
 * What a tap stakes on the simple tapis, in place of the player's other new stakes. It is even, so that half of it is
 * whole, unless the limits or the player's last chips leave only an odd amount. Blocked stakes stay as they are.
 */
export function simpleStake(game: GameState, { chips, placings }: Pick<Bettor, 'chips' | 'placings'>): number {
  const settings = settingsInForce(game);
  const { minStake, maxStake, maxPerDraw } = settings;
  const usual = Math.max(2 * minStake, SHARE * settings.chips);
  const most = Math.min(usual, highestStake(maxStake), drawBudget(chips + totalOf(placings.flat()), maxPerDraw));
  return Math.max(minStake, 2 * Math.floor(most / 2));
}

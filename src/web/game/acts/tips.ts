// At a simple tapis, each interval teaches one more family of the sheet's bets.

import type { GameView } from '../../../protocol/views/game-view.ts';
import { EXAMPLES } from '../../../rules/examples.ts';
import { positionOf } from '../../../rules/positions.ts';
import { betWords, intervalWords } from '../../platform/language/words.ts';

/** The easiest to place come first. */
const FAMILIES = [['douzaine', 'colonne'], ['cheval'], ['transversale', 'carre'], ['sixain', 'deux-colonnes']] as const;

/** The act's winner and the ranking have the screen first, and then each bet for as long. */
export const SLIDE_MS = 5_000;

export interface Tip {
  readonly bet: string;
  readonly name: string;
  readonly placing: string;
}

export function tipsOf({ settings, act }: GameView): Tip[] {
  const family = settings.tapis === 'simple' ? FAMILIES[act - 1] : undefined;
  return (family ?? []).flatMap((kind) => {
    const tip = EXAMPLES.find(({ bet }) => positionOf(bet).kind === kind);
    return tip ? { bet: tip.bet, name: betWords().kinds[kind], placing: intervalWords().placing[kind] } : [];
  });
}

/** For as long as the interval is held, its bets come round. */
export function tipAt(view: GameView, sinceStart: number): Tip | undefined {
  const tips = tipsOf(view);
  return sinceStart < SLIDE_MS ? undefined : tips[Math.floor(sinceStart / SLIDE_MS - 1) % tips.length];
}

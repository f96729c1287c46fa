// At a simple tapis, each interval teaches one more family of the sheet's bets.

import type { GameView } from '../../../protocol/views/game-view.ts';
import { EXAMPLES } from '../../../rules/examples.ts';
import { positionOf } from '../../../rules/positions.ts';
import { betWords, intervalWords } from '../../platform/language/words.ts';

/** The easiest to place come first. */
const FAMILIES = [['douzaine', 'colonne'], ['cheval'], ['transversale', 'carre'], ['sixain', 'deux-colonnes']] as const;

/** The act's winner and the ranking have the screen first, and then each bet for as long. */
export const SLIDE_MS = 5_000;

export interface Example {
  readonly bet: string;
  readonly name: string;
  readonly placing: string;
}

export function examplesOf({ settings, act }: GameView): Example[] {
  const family = settings.tapis === 'simple' ? FAMILIES[act - 1] : undefined;
  return (family ?? []).flatMap((kind) => {
    const example = EXAMPLES.find(({ bet }) => positionOf(bet).kind === kind);
    return example ? { bet: example.bet, name: betWords().kinds[kind], placing: intervalWords().placing[kind] } : [];
  });
}

/** For as long as the interval is held, its bets come round. */
export function exampleAt(view: GameView, sinceStart: number): Example | undefined {
  const examples = examplesOf(view);
  return sinceStart < SLIDE_MS ? undefined : examples[Math.floor(sinceStart / SLIDE_MS - 1) % examples.length];
}

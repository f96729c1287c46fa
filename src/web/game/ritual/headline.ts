import type { GameView } from '../../../protocol/views/game-view.ts';
import { callOf, RITUAL } from '../../../rules/call.ts';
import { betsAreOpen, settingsInForce } from '../../../table/queries.ts';
import { LAST_DRAWS } from '../../../table/ritual/timing.ts';
import { common, unbreakable } from '../../platform/language/words.ts';
import { formatWords } from './format-words.ts';

export interface Phrase {
  readonly text: string;
  /** Set for the ritual, which is French in every language. */
  readonly lang?: 'fr';
}

export const ritual = (call: string): Phrase => ({ text: unbreakable(call), lang: 'fr' });

/** What the croupier is saying. */
export function headlineOf(view: GameView): Phrase {
  const words = common();
  if (view.phase === 'closed') return ritual(RITUAL.close);
  if (view.phase === 'finished') return { text: words.finished };
  if (view.draw) return ritual(callOf(view.draw.number));
  if (view.paused) return { text: words.paused };
  if (betsAreOpen(view)) return ritual(RITUAL.open);
  if (view.phase !== 'lobby') return { text: words.voided };
  return { text: formatWords(view).welcome };
}

/** Goes with the notice of the last three, while there is time to bet, if they have a ceiling of their own. */
export function ceilingNoticeOf(view: GameView, brief = false): Phrase | undefined {
  const { maxPerDraw } = settingsInForce(view);
  if (!betsAreOpen(view) || maxPerDraw === null || maxPerDraw === view.settings.maxPerDraw) return undefined;
  return { text: (brief ? common().atMost : common().upTo)(maxPerDraw) };
}

/** What sets this draw apart: a practice, or one of the last three. */
export function drawNoticeOf({ drawsLeft, phase, practice }: GameView): Phrase | undefined {
  if (practice && phase !== 'result') return { text: common().practiceHint };
  if (phase === 'result' || phase === 'finished') return undefined;
  if (drawsLeft === LAST_DRAWS) return ritual(RITUAL.lastThree);
  if (drawsLeft === 2) return { text: common().twoLeft };
  return drawsLeft === 1 ? ritual(RITUAL.lastBall) : undefined;
}

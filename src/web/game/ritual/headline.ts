import type { GameView } from '../../../protocol/views/game-view.ts';
import { callOf, RITUAL } from '../../../rules/call.ts';
import { betsAreOpen, settingsInForce } from '../../../table/queries.ts';
import { actCount } from '../../../table/ritual/acts.ts';
import { LAST_DRAWS } from '../../../table/ritual/timing.ts';
import { actWords, common, unbreakable } from '../../platform/language/words.ts';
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

/** Whatever their number, the last act has the same name. */
export function actName(view: GameView, act = view.act): string {
  const { names, lastName } = actWords();
  return (act < actCount(view) && names[act - 1]) || lastName;
}

/** `Acte II · La Valse des louis` */
export function actTitle(view: GameView, act = view.act): string {
  return `${actWords().act(act)} · ${actName(view, act)}`;
}

/** What sets this draw apart: a practice, one of the last three, or the first of an act. */
export function drawNoticeOf(view: GameView): Phrase | undefined {
  const { drawsLeft, phase, practice, history, actFrom } = view;
  if (practice && phase !== 'result') return { text: common().practiceHint };
  if (phase === 'result' || phase === 'finished') return undefined;
  if (drawsLeft === LAST_DRAWS) return ritual(RITUAL.lastThree);
  if (drawsLeft === 2) return { text: common().twoLeft };
  if (drawsLeft === 1) return ritual(RITUAL.lastBall);
  return actCount(view) > 1 && betsAreOpen(view) && history.length === actFrom ? { text: actTitle(view) } : undefined;
}

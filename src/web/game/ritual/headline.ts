import { callOf, RITUAL } from '../../../rules/call.ts';
import { betsAreOpen, settingsInForce } from '../../../table/queries.ts';
import { LAST_DRAWS } from '../../../table/ritual/timing.ts';
import type { Table } from '../../../table/state.ts';
import { unbreakable } from '../../platform/language/typography.ts';
import { common, hallWords } from '../../platform/language/words.ts';

export interface Phrase {
  readonly text: string;
  /** Set for the ritual, which is French in every language. */
  readonly lang?: 'fr';
}

export const ritual = (call: string): Phrase => ({ text: unbreakable(call), lang: 'fr' });

/** What the croupier is saying. */
export function headlineOf(table: Table): Phrase {
  const words = common();
  if (table.phase === 'closed') return ritual(RITUAL.close);
  if (table.phase === 'finished') return { text: words.finished };
  if (table.draw) return ritual(callOf(table.draw.number));
  if (table.paused) return { text: words.paused };
  if (betsAreOpen(table)) return ritual(RITUAL.open);
  if (table.phase !== 'lobby') return { text: words.voided };
  return { text: table.final ? hallWords().final : words.welcome };
}

/** Goes with the notice of the last three, while there is time to bet, if they have a ceiling of their own. */
export function ceilingNoticeOf(table: Table, brief = false): Phrase | undefined {
  const { maxPerDraw } = settingsInForce(table);
  if (!betsAreOpen(table) || maxPerDraw === null || maxPerDraw === table.settings.maxPerDraw) return undefined;
  return { text: (brief ? common().atMost : common().upTo)(maxPerDraw) };
}

/** What sets this draw apart: a practice, or one of the last three. */
export function drawNoticeOf({ drawsLeft, phase, practice }: Table): Phrase | undefined {
  if (practice && phase !== 'result') return { text: common().practiceHint };
  if (phase === 'result' || phase === 'finished') return undefined;
  if (drawsLeft === LAST_DRAWS) return ritual(RITUAL.lastThree);
  if (drawsLeft === 2) return { text: common().twoLeft };
  return drawsLeft === 1 ? ritual(RITUAL.lastBall) : undefined;
}

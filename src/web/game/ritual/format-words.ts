// What screens say differently in each format.

import type { Locale } from '../../../locales/locale.ts';
import type { GameView } from '../../../protocol/views/game-view.ts';
import { type Format, formatOf } from '../../../table/format.ts';
import { isolated } from '../../platform/language/isolate.ts';
import { wordsOf } from '../../platform/language/language.ts';
import { formatChips, formatNet, hallWords } from '../../platform/language/words.ts';

export function formatWords(game: Parameters<typeof formatOf>[0]): Locale['phone']['byFormat']['table'] {
  const { name, hasTables } = formatOf(game);
  const { byFormat } = wordsOf('phone');
  return { ...byFormat.table, ...(hasTables && byFormat.hall), ...byFormat[name] };
}

/** For those who bring their own chips, a score is a gain or a loss. */
export function formatScore(score: number, { ownChips }: Pick<Format, 'ownChips'>): string {
  return ownChips ? formatNet(score) : formatChips(score);
}

export function tableNameOf({ tableNames }: Pick<GameView, 'tableNames'>, number: number): string {
  return isolated(tableNames[number] ?? hallWords().table(number));
}

import { tenths } from '../../../analysis/story/verdicts.ts';
import { language } from '../../platform/language/language.ts';
import { debriefWords, formatChips } from '../../platform/language/words.ts';

const rounded = (value: number): number => (value < 100 ? tenths(value) / 10 : Math.round(value));

/** An average as it is shown: to a tenth when small, and never as 0 unless it is. */
export function average(value: number): string {
  const shown = rounded(value);
  if (value > 0 && shown === 0) return `<${average(0.1)}`;
  return Number.isInteger(shown) ? formatChips(shown) : shown.toLocaleString(language());
}

export const averageChips = (value: number): string => `${average(value)}\u00a0${debriefWords().chips(rounded(value))}`;

export const percent = (share: number): string => `${(100 * share).toFixed(2)}%`;

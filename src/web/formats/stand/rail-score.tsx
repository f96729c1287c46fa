import type { JSX } from 'preact';
import { formatNet } from '../../platform/language/typography.ts';
import { standWords } from '../../platform/language/words.ts';

/** People bring different amounts, so their chips alone do not explain their ranks. */
export function RailScore({ score }: { score: number | undefined }): JSX.Element | null {
  return score ? <small>{standWords().score(formatNet(score))}</small> : null;
}

import type { JSX } from 'preact';
import type { Table } from '../../table/state.ts';
import { formatNet } from '../i18n/typography.ts';
import { standWords } from '../i18n/words.ts';
import { rankingAt } from '../show/highlights.ts';

interface Props {
  readonly table: Table;
  readonly player: string;
  readonly elapsed: number;
}

/** People bring different amounts, so their chips alone do not explain their ranks. */
export function RailScore({ table, player, elapsed }: Props): JSX.Element | null {
  const score = rankingAt(table, elapsed).find((each) => each.player === player)?.score;
  return score ? <small>{standWords().score(formatNet(score))}</small> : null;
}

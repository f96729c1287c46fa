import type { JSX } from 'preact';
import { isUnconfirmed, type PredictedTable } from '../../client/predict.ts';
import { playerOf } from '../../table/queries.ts';
import type { Table } from '../../table/state.ts';
import { formatChips } from '../i18n/typography.ts';

interface Props {
  readonly table: PredictedTable;
  readonly player: string;
  /** What the croupier has yet to push toward the player. */
  readonly unpaid?: number;
}

/** Chips leave it at the tap, and come back only once the table has said so. */
export function Balance({ table, player, unpaid = 0 }: Props): JSX.Element {
  const chipsIn = (each: Table): number => playerOf(each, player)?.chips ?? 0;
  const chips = Math.min(chipsIn(table), chipsIn(table.saved ?? table));
  return <b class={`balance${isUnconfirmed(table, chipsIn) ? ' unconfirmed' : ''}`}>{formatChips(chips - unpaid)}</b>;
}

import type { JSX } from 'preact';
import { isUnconfirmed, type PredictedTable } from '../../../client/predict.ts';
import { playerOf } from '../../../table/queries.ts';
import type { Player } from '../../../table/state.ts';
import { formatChips } from '../../platform/language/typography.ts';

interface Props {
  readonly table: PredictedTable;
  readonly player: Player;
  /** What the croupier has yet to push toward the player. */
  readonly unpaid?: number;
}

/** Chips leave a balance at the tap, and come back only once the table has said so. */
export function balanceOf({ saved }: PredictedTable, { id, chips }: Player): number {
  return Math.min(chips, (saved && playerOf(saved, id))?.chips ?? chips);
}

export function Balance({ table, player, unpaid = 0 }: Props): JSX.Element {
  const look = isUnconfirmed(table, (each) => playerOf(each, player.id)?.chips) ? 'balance unconfirmed' : 'balance';
  return <b class={look}>{formatChips(balanceOf(table, player) - unpaid)}</b>;
}

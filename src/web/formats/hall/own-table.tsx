import type { JSX } from 'preact';
import { tableRankingOf } from '../../../table/hall/tables.ts';
import type { Table } from '../../../table/state.ts';
import { hallWords } from '../../platform/language/words.ts';
import { Fit } from '../../ui/fit.tsx';
import { tableNameOf } from './table-name.ts';

/** On a phone: which table this is, and how it stands. */
export function OwnTable({ table, number }: { table: Table; number: number }): JSX.Element {
  const ranking = table.history.length > 0 ? tableRankingOf(table) : [];
  const rank = ranking.find((each) => each.table === number)?.rank;
  const parts = [tableNameOf(table, number), rank && hallWords().tableRank(rank, ranking.length)];
  return (
    <p class="own-table">
      <Fit text={parts.filter(Boolean).join(' · ')} />
    </p>
  );
}

import '../../ui/standings.css';
import type { JSX } from 'preact';
import { tableRankingOf } from '../../../table/hall/tables.ts';
import { isHall, playerOf } from '../../../table/queries.ts';
import type { Table } from '../../../table/state.ts';
import { OwnerChip, tableOwner } from '../../game/chips/chip.tsx';
import { formatChips } from '../../platform/language/typography.ts';
import { hallWords } from '../../platform/language/words.ts';
import { Fit } from '../../ui/fit.tsx';
import { roundedMean, tableNameOf } from './table-name.ts';

export function TableStandings({ table, me }: { table: Table; me?: string }): JSX.Element | null {
  const words = hallWords();
  if (!isHall(table) || table.history.length === 0 || tableRankingOf(table).length === 0) return null;
  const own = playerOf(table, me ?? null)?.table;
  return (
    <section class="table-standings">
      <h2>{words.tables}</h2>
      <ol class="standings">
        {tableRankingOf(table).map(({ table: number, rank, score }) => (
          <li key={number} aria-current={number === own}>
            <span class="rank">{rank}</span>
            <OwnerChip owner={tableOwner(number)} />
            <Fit text={tableNameOf(table, number)} />
            <b>{formatChips(roundedMean(score))}</b>
          </li>
        ))}
      </ol>
      <p class="hint">{words.meanHint}</p>
    </section>
  );
}

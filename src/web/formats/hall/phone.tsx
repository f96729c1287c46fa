// What a hall adds to a phone. The desk shows its choice of tables and its ranking too.
import '../../ui/standings.css';
import type { JSX } from 'preact';
import type { GameView, Seat } from '../../../protocol/views/game-view.ts';
import { playerOf } from '../../../table/queries.ts';
import type { TableStanding } from '../../../table/ranking.ts';
import { OwnerChip, tableOwner } from '../../game/chips/chip.tsx';
import { tableNameOf } from '../../game/ritual/format-words.ts';
import type { PhoneSlots } from '../../game/slots.ts';
import { formatChips, hallWords } from '../../platform/language/words.ts';
import { Fit } from '../../ui/fit.tsx';

interface Props {
  readonly view: GameView;
  readonly label: string;
  /** 0 for none. */
  readonly value: number;
  /** What to call that choice, if it is offered. */
  readonly none?: string;
  /** A full table can be picked too. */
  readonly evenFull?: boolean;
  readonly onPick: (view: number) => void;
}

export function TableChoice({ view, label, value, none, evenFull, onPick }: Props): JSX.Element {
  return (
    <label>
      {label}
      <select value={value} onChange={({ currentTarget }) => onPick(Number(currentTarget.value))}>
        {none && <option value={0}>{none}</option>}
        {view.freeSeats.map((free, index) => (
          <option key={index} value={index + 1} disabled={free === 0 && !evenFull && value !== index + 1}>
            {tableNameOf(view, index + 1)} · {hallWords().free(free)}
          </option>
        ))}
      </select>
    </label>
  );
}

/** The best first. */
export function rankedTables({ scores }: GameView): TableStanding[] {
  return Object.entries(scores.tables)
    .map(([number, standing]) => ({ table: Number(number), ...standing }))
    .sort((a, b) => a.rank - b.rank);
}

/** To the nearest half chip. */
export const formatMean = (score: number): string => formatChips(Math.round(2 * score) / 2);

export function TableStandings({ view, me }: { view: GameView; me?: string }): JSX.Element | null {
  const words = hallWords();
  const ranking = rankedTables(view);
  if (view.history.length === 0 || ranking.length === 0) return null;
  const own = playerOf(view, me ?? null)?.table;
  return (
    <section class="table-standings">
      <h2>{words.tables}</h2>
      <ol class="standings">
        {ranking.map(({ table: number, rank, score }) => (
          <li key={number} aria-current={number === own}>
            <span class="rank">{rank}</span>
            <OwnerChip owner={tableOwner(number)} />
            <Fit text={tableNameOf(view, number)} />
            <b>{formatMean(score)}</b>
          </li>
        ))}
      </ol>
      <p class="hint">{words.meanHint}</p>
    </section>
  );
}

/** Which table this is, and how it stands. */
function OwnTable({ view, player }: { view: GameView; player: Seat }): JSX.Element {
  const rank = view.history.length > 0 && view.scores.tables[player.table]?.rank;
  const parts = [tableNameOf(view, player.table), rank && hallWords().tableRank(rank, rankedTables(view).length)];
  return (
    <p class="own-table">
      <Fit text={parts.filter(Boolean).join(' · ')} />
    </p>
  );
}

export const HALL_PHONE: PhoneSlots = {
  TablePicker: (props) => <TableChoice {...props} label={hallWords().pick} none={hallWords().anyTable} />,
  AboveDock: OwnTable,
  AfterStandings: TableStandings,
};

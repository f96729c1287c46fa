import type { JSX } from 'preact';
import { freeSeatsOf } from '../../../table/queries.ts';
import type { Table } from '../../../table/state.ts';
import { hallWords } from '../../platform/language/words.ts';
import { tableNameOf } from './table-name.ts';

interface Props {
  readonly table: Table;
  readonly label: string;
  /** 0 for none. */
  readonly value: number;
  /** What to call that choice, if it is offered. */
  readonly none?: string;
  /** A full table can be picked too. */
  readonly evenFull?: boolean;
  readonly onPick: (table: number) => void;
}

export function TableChoice({ table, label, value, none, evenFull, onPick }: Props): JSX.Element {
  return (
    <label>
      {label}
      <select value={value} onChange={({ currentTarget }) => onPick(Number(currentTarget.value))}>
        {none && <option value={0}>{none}</option>}
        {freeSeatsOf(table).map((free, index) => (
          <option key={index} value={index + 1} disabled={free === 0 && !evenFull && value !== index + 1}>
            {tableNameOf(table, index + 1)} · {hallWords().free(free)}
          </option>
        ))}
      </select>
    </label>
  );
}

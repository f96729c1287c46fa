import type { JSX } from 'preact';
import { seatCount } from '../../../table/queries.ts';
import { MAX_TABLES } from '../../../table/settings.ts';
import type { Table } from '../../../table/state.ts';
import { hallHostWords } from '../../platform/language/words.ts';
import type { Send } from '../../platform/live/use-sender.ts';

/** It shows once every seat is taken, so a second tap cannot add a second table. */
export function AddTableButton({ table, send }: { table: Table; send: Send }): JSX.Element | null {
  const { players, final, settings } = table;
  if (players.length < seatCount(table) || final || settings.tables === MAX_TABLES) return null;
  return (
    <button type="button" class="button quiet" onClick={() => send({ type: 'add-table' })}>
      {hallHostWords().addTable}
    </button>
  );
}

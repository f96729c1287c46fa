import { useEffect } from 'preact/hooks';
import type { Backend } from '../../../client/backend.ts';
import { finishedGamesOf } from '../../../table/queries.ts';
import type { Table } from '../../../table/state.ts';
import { useLive } from '../../live/use-live.ts';

/** What paper shows of a table. Its games are all those that are over. */
export type PrintedTable = Pick<Table, 'code' | 'settings' | 'tableNames' | 'games'>;

interface Props {
  readonly backend: Backend;
  readonly code: string;
  readonly onFound: (table: PrintedTable | undefined) => void;
}

/** Follows the table whose code was typed, and shows nothing. */
export function TableLookup({ backend, code, onFound }: Props): null {
  const live = useLive(backend, code);
  const { table } = live;
  // A phone would be sent only a hall's best.
  useEffect(() => live.identify({ tokens: [], screen: 'desk' }), [live]);
  useEffect(
    () => onFound(table && { ...table, games: finishedGamesOf(table) }),
    [table?.settings, table?.tableNames, table?.games, table?.phase === 'finished' && table.version],
  );
  return null;
}

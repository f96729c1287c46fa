import { useEffect } from 'preact/hooks';
import type { Backend } from '../../../client/backend.ts';
import type { Table } from '../../../table/state.ts';
import { useLive } from '../../live/use-live.ts';

/** What paper shows of a table. */
export type PrintedTable = Pick<Table, 'code' | 'settings' | 'tableNames'>;

interface Props {
  readonly backend: Backend;
  readonly code: string;
  readonly onFound: (table: PrintedTable | undefined) => void;
}

/** Follows the table whose code was typed, and shows nothing. */
export function TableLookup({ backend, code, onFound }: Props): null {
  const live = useLive(backend, code);
  const { table } = live;
  useEffect(() => live.identify({ tokens: [] }), [live]);
  useEffect(() => onFound(table), [table?.settings, table?.tableNames]);
  return null;
}

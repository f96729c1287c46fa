import { useEffect } from 'preact/hooks';
import type { Backend } from '../../../client/backend.ts';
import { finishedGamesOf } from '../../../table/queries.ts';
import { isRefusal } from '../../../table/refusal.ts';
import type { Table } from '../../../table/state.ts';
import { withGames } from '../../game/croupier/with-games.ts';
import { useLive } from '../../platform/live/use-live.ts';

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
  useEffect(() => {
    let wanted = true;
    async function find(): Promise<void> {
      const whole = table && (await withGames(backend, table).catch(() => undefined));
      if (wanted) onFound(whole && !isRefusal(whole) ? { ...whole, games: finishedGamesOf(whole) } : undefined);
    }
    void find();
    return () => {
      wanted = false;
    };
  }, [live.online, table?.settings, table?.tableNames, table?.restarts, table?.phase === 'finished' && table.version]);
  return null;
}

import { useEffect } from 'preact/hooks';
import type { Debrief } from '../../../analysis/story/debrief.ts';
import type { Backend } from '../../../client/backend.ts';
import { isRefusal } from '../../../table/refusal.ts';
import type { Guest, Table } from '../../../table/state.ts';
import { fetchEarlierGames } from '../../game/finale/earlier-games.tsx';
import { useLive } from '../../platform/live/use-live.ts';

/** What paper shows of a table. Its games are all those that are over. */
export interface PrintedTable extends Pick<Table, 'code' | 'settings' | 'tableNames' | 'games'> {
  /** Those who are seated or awaited. */
  readonly people: readonly Guest[];
  /** Of the last game that had a draw and is over. */
  readonly debrief?: Debrief;
}

interface Props {
  readonly backend: Backend;
  readonly code: string;
  readonly onFound: (view: PrintedTable | undefined) => void;
}

/** Follows the table whose code was typed, and shows nothing. */
export function TableLookup({ backend, code, onFound }: Props): null {
  const live = useLive(backend, code, 'desk');
  const { view } = live;
  const seating = view?.players.map(({ name, table }) => `${name} ${table}`).join();
  useEffect(() => {
    let wanted = true;
    async function find(): Promise<void> {
      const games = view && (await fetchEarlierGames(backend, view).catch(() => undefined));
      const isOver = view?.phase === 'finished' && view.history.length > 0;
      const story = isOver || view?.earlierGames ? await backend.story(code).catch(() => undefined) : undefined;
      if (!wanted) return;
      if (!view || !games || isRefusal(games)) return onFound(undefined);
      // A final has left the tables.
      const people = view.final ? [] : [...view.players.filter(({ bot }) => !bot), ...view.guests];
      const debrief = story && !isRefusal(story) ? story[isOver ? 'debrief' : 'earlierDebrief'] : undefined;
      onFound({ ...view, people, debrief, games: view.phase === 'finished' ? [...games, view.result] : games });
    }
    void find();
    return () => {
      wanted = false;
    };
  }, [
    live.online,
    view?.settings,
    view?.tableNames,
    view?.guests,
    seating,
    view?.restarts,
    view?.phase === 'finished' && view.version,
  ]);
  return null;
}

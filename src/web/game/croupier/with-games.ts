import type { Backend } from '../../../client/backend.ts';
import { earlierGameCount } from '../../../table/queries.ts';
import { isRefusal, type Refusal } from '../../../table/refusal.ts';
import type { FinishedGame, Table } from '../../../table/state.ts';

/** The table with its earlier games, which no screen is sent. One at a time, so that a slow link gets them all. */
export async function withGames(backend: Backend, table: Table): Promise<Table | Refusal> {
  const games: FinishedGame[] = [];
  while (games.length < earlierGameCount(table)) {
    const game = await backend.game(table.code, games.length + 1);
    if (isRefusal(game)) return game;
    games.push(game);
  }
  return { ...table, games };
}

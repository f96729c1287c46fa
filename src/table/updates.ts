// Changes to a table that several parts of the game make.
import { MAX_PLAYERS } from './settings.ts';
import type { News, Player, Table } from './state.ts';

export function updatePlayer(table: Table, id: string, update: (player: Player) => Partial<Player>): Table {
  const apply = (group: readonly Player[]): Player[] =>
    group.map((player) => (player.id === id ? { ...player, ...update(player) } : player));
  if (table.players.some((player) => player.id === id)) return { ...table, players: apply(table.players) };
  return { ...table, departed: apply(table.departed) };
}

/** Keeps enough for a whole table's automatic advances. */
export function withNews(table: Table, news: News): Table {
  return { ...table, news: [...table.news, news].slice(-MAX_PLAYERS) };
}

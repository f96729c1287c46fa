// Changes to a table that several parts of the game make.
import { MAX_PLAYERS } from './settings.ts';
import type { News, Player, Table } from './state.ts';

export function updatePlayer(table: Table, id: string, update: (player: Player) => Partial<Player>): Table {
  const apply = (player: Player): Player => (player.id === id ? { ...player, ...update(player) } : player);
  const index = table.players.findIndex((player) => player.id === id);
  const seated = table.players[index];
  if (!seated) return { ...table, departed: table.departed.map(apply) };
  const players = table.players.slice();
  players[index] = apply(seated);
  return { ...table, players };
}

/** Keeps enough for a whole table's automatic advances. */
export function withNews(table: Table, news: News): Table {
  return { ...table, news: [...table.news, news].slice(-MAX_PLAYERS) };
}

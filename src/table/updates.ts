// Changes to a table that several parts of the game make.
import { MAX_PLAYERS } from './settings.ts';
import type { News, Player, Table } from './state.ts';

type Update = (player: Player) => Partial<Player>;

/** The same list if the player is not in it. */
export function withUpdated(group: readonly Player[], id: string, update: Update): readonly Player[] {
  const index = group.findIndex((player) => player.id === id);
  const player = group[index];
  if (!player) return group;
  const next = group.slice();
  next[index] = { ...player, ...update(player) };
  return next;
}

export function updatePlayer(table: Table, id: string, update: Update): Table {
  const players = withUpdated(table.players, id, update);
  if (players !== table.players) return { ...table, players };
  return { ...table, departed: table.departed.map((each) => (each.id === id ? { ...each, ...update(each) } : each)) };
}

/** Keeps enough for a whole table's automatic advances. */
export function withNews(table: Table, news: News): Table {
  return { ...table, news: [...table.news, news].slice(-MAX_PLAYERS) };
}

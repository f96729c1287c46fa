// Changes to a table that several parts of the game make.

import { playerOf, seatCount } from './queries.ts';
import type { News, Player, Table } from './state.ts';

type Update = (player: Player) => Partial<Player>;

export function updatePlayer(table: Table, id: string, update: Update): Table {
  const updated = (group: readonly Player[]): Player[] =>
    group.map((each) => (each.id === id ? { ...each, ...update(each) } : each));
  return playerOf(table, id)
    ? { ...table, players: updated(table.players) }
    : { ...table, departed: updated(table.departed) };
}

/** Those whose first stake was settled by the last draw have not played yet. */
export function withoutLastPlay(table: Table): Table {
  const before = (player: Player): Player =>
    player.playedSince === table.history.length ? { ...player, playedSince: undefined } : player;
  return { ...table, players: table.players.map(before), departed: table.departed.map(before) };
}

/** Keeps enough for everybody's automatic advances. */
export function withNews(table: Table, news: News): Table {
  return { ...table, news: [...table.news, news].slice(-seatCount(table)) };
}

export function liftBall(table: Table, now: number): Table {
  const { spin } = table;
  return spin?.number === null && spin.liftedAt === null ? { ...table, spin: { ...spin, liftedAt: now } } : table;
}

export function withoutGuest(table: Table, name: string | undefined): Table {
  const guests = table.guests.filter((guest) => guest.name !== name);
  return guests.length < table.guests.length ? { ...table, guests } : table;
}

// Changes to a table that several parts of the game make.

import { seatCount } from './queries.ts';
import type { News, Player, Table } from './state.ts';

type Update = (player: Player) => Partial<Player>;

export function updatePlayer(table: Table, id: string, update: Update): Table {
  for (const group of ['players', 'departed'] as const) {
    const index = table[group].findIndex((each) => each.id === id);
    const player = table[group][index];
    if (!player) continue;
    const updated = table[group].slice();
    updated[index] = { ...player, ...update(player) };
    return group === 'players' ? { ...table, players: updated } : { ...table, departed: updated };
  }
  return table;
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

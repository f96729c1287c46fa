// During a final, everybody keeps their place for the rematch, unless the croupier removes them.

import { turnInNextGame } from '../seating/teams.ts';
import type { KeptPlace, MainGame, Table } from '../state.ts';

export function mainGameOf(game: Table): MainGame {
  const { settings, players, departed, mainGame } = game;
  const { tables, draws, minutes } = settings;
  if (mainGame) {
    const removed = departed.filter(({ quit }) => !quit);
    return { ...mainGame, places: mainGame.places.filter(({ id }) => !removed.some(is(id))) };
  }
  const places = players.map(({ id, name, table, seat, bot, members, firstTurn }) => ({
    ...{ id, name, table, seat, bot },
    ...(members && { members, ...turnInNextGame(game, { members, firstTurn }) }),
  }));
  return { settings: { tables, draws, minutes }, places };
}

/** The players, and during a final those who watch it and will sit down again. */
export function seatHoldersOf(table: Table): readonly KeptPlace[] {
  return table.mainGame ? mainGameOf(table).places : table.players;
}

export function seatHolderOf(table: Table, id: string | undefined): KeptPlace | undefined {
  return seatHoldersOf(table).find((holder) => holder.id === id);
}

export function updatePlace(table: Table, id: string, change: Partial<KeptPlace>): Table {
  const { mainGame } = table;
  if (!mainGame) return table;
  const places = mainGame.places.map((place) => (place.id === id ? { ...place, ...change } : place));
  return { ...table, mainGame: { ...mainGame, places } };
}

/** For somebody who is removed from the gallery. A finalist may come back, and keeps theirs until the final is over. */
export function withoutPlace(table: Table, id: string): Table {
  const { mainGame, players, departed, forgotten } = table;
  if (!mainGame?.places.some(is(id)) || [...players, ...departed].some(is(id))) return table;
  const places = mainGame.places.filter((place) => place.id !== id);
  return { ...table, mainGame: { ...mainGame, places }, forgotten: forgotten + 1 };
}

function is(id: string): (person: { readonly id: string }) => boolean {
  return (person) => person.id === id;
}

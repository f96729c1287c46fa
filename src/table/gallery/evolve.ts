// How the gallery and its ranking change.

import { traitsOf } from '../../rules/wheel.ts';
import type { EventOf, Evolutions } from '../events.ts';
import { playerOf } from '../queries.ts';
import type { Player, Spectator, Table } from '../state.ts';
import type { GALLERY_EVENTS } from './events.ts';

/** On zero nobody is right. */
export function pointFor({ guess }: Spectator, number: number): number {
  return guess !== null && guess === traitsOf(number)?.colour ? 1 : 0;
}

/** A point for each right guess, or with −1 that point taken back. */
export function scoreGuesses(table: Table, number: number, sign: 1 | -1): Table {
  const scored = (each: Spectator): Spectator => ({ ...each, points: each.points + sign });
  return { ...table, gallery: table.gallery.map((each) => (pointFor(each, number) ? scored(each) : each)) };
}

function arrived(table: Table, id: string, name: string | null): Table {
  return { ...table, gallery: [...table.gallery, { id, name, guess: null, points: 0 }] };
}

export function updateSpectator(table: Table, id: string, change: Partial<Spectator>): Table {
  return { ...table, gallery: table.gallery.map((each) => (each.id === id ? { ...each, ...change } : each)) };
}

/** A player enters the gallery's ranking with their first guess. */
function guessed(table: Table, { member, colour }: EventOf<'guessed'>): Table {
  const listed = table.gallery.some(({ id }) => id === member);
  return updateSpectator(listed ? table : arrived(table, member, playerOf(table, member)?.name ?? null), member, {
    guess: colour,
  });
}

function queued(table: Table, { spectator, name }: EventOf<'queued'>): Table {
  return { ...updateSpectator(table, spectator, { name }), queue: [...table.queue, spectator] };
}

/** Players who lose their seat keep their id and name. One who has guessed is listed already. */
export function amongSpectators(table: Table, players: readonly Player[]): Table {
  const unlisted = players.filter((player) => !table.gallery.some(({ id }) => id === player.id));
  return unlisted.reduce((next, { id, name }) => arrived(next, id, name), table);
}

function unqueued(table: Table, id: string): Table {
  return { ...table, queue: table.queue.filter((each) => each !== id) };
}

/** For somebody who sits down, or leaves: they neither queue nor ask for a seat any more. */
export function noLongerWaiting(table: Table, id: string): Table {
  return { ...unqueued(table, id), asks: table.asks.filter(({ spectator }) => spectator !== id) };
}

export function withoutSpectator(table: Table, id: string): Table {
  return { ...noLongerWaiting(table, id), gallery: table.gallery.filter((each) => each.id !== id) };
}

export const GALLERY_EVOLUTIONS: Evolutions<typeof GALLERY_EVENTS> = {
  arrived: (table, { spectator, name }) => arrived(table, spectator, name),
  guessed,
  queued,
  unqueued: (table, { spectator }) => unqueued(table, spectator),
};

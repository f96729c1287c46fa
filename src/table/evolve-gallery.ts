// How each event changes the gallery and its ranking.
import { traitsOf } from '../rules/wheel.ts';
import type { EventOf } from './events.ts';
import { playerOf } from './queries.ts';
import type { Onlooker, Table } from './state.ts';

export function arrived(table: Table, id: string, name: string | null): Table {
  return { ...table, gallery: [...table.gallery, { id, name, guess: null, points: 0 }] };
}

function update(table: Table, id: string, change: Partial<Onlooker>): Table {
  return { ...table, gallery: table.gallery.map((each) => (each.id === id ? { ...each, ...change } : each)) };
}

/** A player enters the gallery's ranking with their first guess. */
export function guessed(table: Table, { member, colour }: EventOf<'guessed'>): Table {
  const listed = table.gallery.some(({ id }) => id === member);
  return update(listed ? table : arrived(table, member, playerOf(table, member)?.name ?? null), member, {
    guess: colour,
  });
}

export function queued(table: Table, { spectator, name }: EventOf<'queued'>): Table {
  return { ...update(table, spectator, { name }), queue: [...table.queue, spectator] };
}

export function renamedOnlooker(table: Table, id: string, name: string): Table {
  return update(table, id, { name });
}

export function unqueued(table: Table, id: string): Table {
  return { ...table, queue: table.queue.filter((each) => each !== id) };
}

export function withoutOnlooker(table: Table, id: string): Table {
  return { ...unqueued(table, id), gallery: table.gallery.filter((each) => each.id !== id) };
}

/** A point for each right guess, or with −1 that point taken back. On zero nobody is right. */
export function scoreGuesses(table: Table, number: number, point: 1 | -1): Table {
  const colour = traitsOf(number)?.colour;
  return {
    ...table,
    gallery: table.gallery.map((each) => (each.guess === colour ? { ...each, points: each.points + point } : each)),
  };
}

import { traitsOf } from '../../rules/wheel.ts';
import type { Table } from '../state.ts';

/** A point for each right guess, or with −1 that point taken back. On zero nobody is right. */
export function scoreGuesses(table: Table, number: number, point: 1 | -1): Table {
  const colour = traitsOf(number)?.colour;
  return {
    ...table,
    gallery: table.gallery.map((each) => (each.guess === colour ? { ...each, points: each.points + point } : each)),
  };
}

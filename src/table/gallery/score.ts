import { traitsOf } from '../../rules/wheel.ts';
import type { Spectator, Table } from '../state.ts';

/** On zero nobody is right. */
export function pointFor({ guess }: Spectator, number: number): number {
  return guess !== null && guess === traitsOf(number)?.colour ? 1 : 0;
}

/** A point for each right guess, or with −1 that point taken back. */
export function scoreGuesses(table: Table, number: number, sign: 1 | -1): Table {
  const scored = (each: Spectator): Spectator => ({ ...each, points: each.points + sign });
  return { ...table, gallery: table.gallery.map((each) => (pointFor(each, number) ? scored(each) : each)) };
}

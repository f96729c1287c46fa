import { ACROSS, ALONG, type Box } from '../../game/tapis/geometry.ts';
import { CHIP_DIAMETER } from './choices.ts';
import { onTapis, type Size } from './printed-tapis.tsx';

/** A row is two chips high, so that a chip on a number clears those on its lines. */
export const FULL_SIZE: Size = { width: 282, height: ALONG * (2 * CHIP_DIAMETER + 1) };

// Seams run along the lines of the tapis, and cross no number or word.
const SEAMS_U = [0, 3, ACROSS];
const SEAMS_V = [0, 5, 10, ALONG];
const PER_ROW = SEAMS_U.length - 1;

export interface Tile extends Box {
  /** From 1, in reading order. */
  readonly number: number;
  /** The tiles that are glued over this one. */
  readonly right: number | null;
  readonly below: number | null;
}

function spans(seams: readonly number[]): { from: number; length: number; last: boolean }[] {
  return seams.slice(1).map((to, index) => {
    const from = seams[index] ?? 0;
    return { from, length: to - from, last: to === seams.at(-1) };
  });
}

export const TILES: readonly Tile[] = spans(SEAMS_V).flatMap((along, row) =>
  spans(SEAMS_U).map((across, column) => {
    const number = row * PER_ROW + column + 1;
    return {
      ...onTapis({ u: across.from, v: along.from, du: across.length, dv: along.length }, FULL_SIZE),
      number,
      right: across.last ? null : number + 1,
      below: along.last ? null : number + PER_ROW,
    };
  }),
);

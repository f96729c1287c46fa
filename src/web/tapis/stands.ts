// Where the chips of one position stand. A chip's centre says which bet it is, so none is nudged to make room.
import { positionOf } from '../../rules/positions.ts';
import { type Orientation, type Point, spotOf } from './geometry.ts';

/** In rows from the middle of an even chance, whose box is long enough for its name and a few chips. */
const BESIDE_NAME = { upright: [1.3, -1.3], lying: [-1.6, 1.6, -1, 1] };

/** A place for each of `count` stakes, or a single one when they make a pile. */
export function standsOn(bet: string, count: number, orientation: Orientation): Point[] {
  const { u, v } = spotOf(bet);
  const offsets = positionOf(bet).kind === 'chance-simple' ? BESIDE_NAME[orientation] : [0];
  return offsets.slice(0, count > offsets.length ? 1 : count).map((offset) => ({ u, v: v + offset }));
}

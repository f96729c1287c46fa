// The simple tapis: a grid of large boxes, in reading order, with no bet on any line. Its areas are given in the units
// of the full tapis, so that the same layers draw on both.
import { type Area, type Cell, holds, type Orientation, type Point, pointAt, type Spot } from './geometry.ts';

/** A column and a row of the grid, then a width and a height. */
type Place = readonly [x: number, y: number, width: number, height: number];

export type CornerName = 'switch' | 'sound' | 'help';

interface Grid {
  readonly size: readonly [columns: number, rows: number];
  readonly zero: Place;
  readonly number: (index: number) => Place;
  readonly chance: (index: number) => Place;
  readonly corners: Readonly<Record<CornerName, Place>>;
}

/** Each beside its opposite. */
const CHANCES = ['rouge', 'noir', 'pair', 'impair', 'manque', 'passe'];

const GRIDS: Record<Orientation, Grid> = {
  upright: {
    size: [6, 9],
    zero: [1, 0, 3, 1],
    number: (index) => [index % 6, 1 + Math.floor(index / 6), 1, 1],
    chance: (index) => [2 * Math.floor(index / 2), 7 + (index % 2), 2, 1],
    corners: { switch: [0, 0, 1, 1], sound: [4, 0, 1, 1], help: [5, 0, 1, 1] },
  },
  lying: {
    size: [10, 5],
    zero: [0, 1, 1, 2],
    number: (index) => [1 + (index % 9), Math.floor(index / 9), 1, 1],
    chance: (index) => [1 + 1.5 * index, 4, 1.5, 1],
    corners: { switch: [0, 0, 1, 1], sound: [0, 3, 1, 1], help: [0, 4, 1, 1] },
  },
};

function areaOf([x, y, width, height]: Place, orientation: Orientation): Area {
  const [columns, rows] = GRIDS[orientation].size;
  const from = pointAt(x / columns, y / rows, orientation);
  const to = pointAt((x + width) / columns, (y + height) / rows, orientation);
  return { u: Math.min(from.u, to.u), v: from.v, du: Math.abs(to.u - from.u), dv: to.v - from.v };
}

/** How far a chip's centre is from the bottom right of its box, in columns and rows. It leaves the number in sight. */
const CHIP_INSET = 0.22;

function spotsOf(orientation: Orientation): Spot[] {
  const { size, zero, number, chance } = GRIDS[orientation];
  function spot(id: string, place: Place): Spot {
    const [x, y, width, height] = place;
    const chip = pointAt((x + width - CHIP_INSET) / size[0], (y + height - CHIP_INSET) / size[1], orientation);
    return { id, ...chip, area: areaOf(place, orientation) };
  }
  return [
    spot('0', zero),
    ...Array.from({ length: 36 }, (_, index) => spot(String(index + 1), number(index))),
    ...CHANCES.map((id, index) => spot(id, chance(index))),
  ];
}

export const SIMPLE_SPOTS: Record<Orientation, readonly Spot[]> = {
  upright: spotsOf('upright'),
  lying: spotsOf('lying'),
};

export function simpleCells(orientation: Orientation): Cell[] {
  return SIMPLE_SPOTS[orientation].map(({ id, area }) => ({ id, ...area }));
}

export function hasSimpleBox(bet: string): boolean {
  return SIMPLE_SPOTS.upright.some(({ id }) => id === bet);
}

/** Where a position's stakes make a pile, if it has a box. */
export function simpleChipSpotsOn(bet: string, orientation: Orientation): Point[] {
  return SIMPLE_SPOTS[orientation].flatMap(({ id, u, v }) => (id === bet ? { u, v } : []));
}

/** The position that a touch means, given as fractions of the tapis. */
export function simplePositionAt(x: number, y: number, orientation: Orientation): string | undefined {
  return SIMPLE_SPOTS[orientation].find(({ area }) => holds(area, pointAt(x, y, orientation)))?.id;
}

/** A button stops short of the boxes beside it. */
export function simpleCorner(name: CornerName, orientation: Orientation): Area {
  const [x, y] = GRIDS[orientation].corners[name];
  return areaOf([x + 0.1, y + 0.1, 0.8, 0.8], orientation);
}

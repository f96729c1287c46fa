// One geometry for drawing, hit-testing and print. `u` runs across the tapis from 0 to 5: a side, three columns
// of numbers, the other side. `v` runs along it from 0 to 15: zero, twelve rows, the columns, the dozens.
import { COLUMNS, DOZENS, POSITIONS, type Position, positionOf } from '../../../rules/positions.ts';

export interface Point {
  readonly u: number;
  readonly v: number;
}

export interface Area extends Point {
  readonly du: number;
  readonly dv: number;
}

/** A box printed on the tapis. Its id is that of the position inside it. */
export interface Cell extends Area {
  readonly id: string;
}

/** Where a position's chips stand, and the area that means it. */
export interface Spot extends Point {
  readonly id: string;
  readonly area: Area;
}

/** Upright on a phone, lying down on the stage. */
export type Orientation = 'upright' | 'lying';

/** As fractions of the tapis, from its top left. */
export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export const ACROSS = 5;
export const ALONG = 15;
/** A side is this much as wide as a column of numbers. */
const SIDE = 0.85;
/** How far from a line a touch still means the line. */
const REACH_U = 0.17;
const REACH_V = 0.22;

const SIDES = [
  ['passe', 'pair', 'noir'],
  ['manque', 'impair', 'rouge'],
];

export const CELLS: readonly Cell[] = [
  { id: '0', u: 1, v: 0, du: 3, dv: 1 },
  ...Array.from({ length: 36 }, (_, index) => ({
    id: String(index + 1),
    u: 1 + (index % 3),
    v: 1 + Math.floor(index / 3),
    du: 1,
    dv: 1,
  })),
  ...SIDES.flatMap((ids, side) => ids.map((id, index) => ({ id, u: 4 * side, v: 1 + 4 * index, du: 1, dv: 4 }))),
  ...COLUMNS.map((id, index) => ({ id, u: 1 + index, v: 13, du: 1, dv: 1 })),
  ...DOZENS.map((id, index) => {
    const edges = [0, 1.7, 3.3, ACROSS];
    const [u = 0, end = 0] = edges.slice(index);
    return { id, u, v: 14, du: end - u, dv: 1 };
  }),
];

function cellsOf({ id }: Position): Cell[] {
  return CELLS.filter((cell) => id.split('-').includes(cell.id));
}

/** The middle of a cell, less the bands along its lines that belong to other positions. */
function cellSpot({ id, u, v, du, dv }: Cell): Spot {
  const reachV = v >= 1 && v < 13 && dv === 1 ? REACH_V : 0;
  const area = { u: u + REACH_U, v: v + reachV, du: du - 2 * REACH_U, dv: dv - (id === '0' ? REACH_V : 2 * reachV) };
  return { id, u: u + du / 2, v: v + dv / 2, area };
}

/** On the line or the crossing that its cells share. */
function lineSpot(position: Position): Spot {
  const cells = cellsOf(position);
  const lowU = Math.max(...cells.map(({ u }) => u));
  const highU = Math.min(...cells.map(({ u, du }) => u + du));
  const lowV = Math.max(...cells.map(({ v }) => v));
  const highV = Math.min(...cells.map(({ v, dv }) => v + dv));
  // Three columns share no line: the chip then stands on the outer edge of the row.
  const u = lowU > highU ? 1 : (lowU + highU) / 2;
  const v = (lowV + highV) / 2;
  const halfU = highU - lowU > 0.5 ? 0.5 - REACH_U : REACH_U;
  const halfV = highV === lowV ? REACH_V : v > 13 ? 0.5 : 0.5 - REACH_V;
  return { id: position.id, u, v, area: { u: u - halfU, v: v - halfV, du: 2 * halfU, dv: 2 * halfV } };
}

export const SPOTS: readonly Spot[] = POSITIONS.map((position) => {
  const cell = CELLS.find(({ id }) => id === position.id);
  return cell ? cellSpot(cell) : lineSpot(position);
});

export function spotOf(id: string, spots = SPOTS): Spot {
  const spot = spots.find((each) => each.id === id);
  if (!spot) throw new RangeError(`"${id}" has no place on the tapis.`);
  return spot;
}

const WIDTH = 3 + 2 * SIDE;

function fractionAcross(u: number): number {
  return (SIDE * Math.min(u, 1) + Math.max(0, Math.min(u, 4) - 1) + SIDE * Math.max(0, u - 4)) / WIDTH;
}

function unitsAcross(fraction: number): number {
  const width = fraction * WIDTH;
  return Math.min(width, SIDE) / SIDE + Math.max(0, Math.min(width - SIDE, 3)) + Math.max(0, width - SIDE - 3) / SIDE;
}

export function boxOf({ u, v, du = 0, dv = 0 }: Point & Partial<Area>, orientation: Orientation): Box {
  const from = fractionAcross(u);
  const to = fractionAcross(u + du);
  return orientation === 'upright'
    ? { x: from, y: v / ALONG, width: to - from, height: dv / ALONG }
    : { x: v / ALONG, y: 1 - to, width: dv / ALONG, height: to - from };
}

/** The point at these fractions of the tapis, from its top left. */
export function pointAt(x: number, y: number, orientation: Orientation): Point {
  const [across, along] = orientation === 'upright' ? [x, y] : [1 - y, x];
  return { u: unitsAcross(across), v: along * ALONG };
}

export function holds({ u, v, du, dv }: Area, point: Point): boolean {
  return point.u >= u && point.u <= u + du && point.v >= v && point.v <= v + dv;
}

/** The position that a touch means, given as fractions of the tapis. */
export function positionAt(x: number, y: number, orientation: Orientation): string | undefined {
  const touched = pointAt(x, y, orientation);
  // Either end of a row means its transversale.
  const farEdge = Math.abs(touched.u - 4) < REACH_U && touched.v > 1 - REACH_V && touched.v < 13;
  const point = farEdge ? { u: 1, v: touched.v } : touched;
  return (SPOTS.find(({ area }) => holds(area, point)) ?? CELLS.find((cell) => holds(cell, touched)))?.id;
}

/** The next position in the direction of an arrow key. */
export function neighbourOf(id: string, dx: number, dy: number, orientation: Orientation, spots = SPOTS): string {
  const [du, dv] = orientation === 'upright' ? [dx, dy] : [-dy, dx];
  const from = spotOf(id, spots);
  let best = { id, cost: Number.POSITIVE_INFINITY };
  for (const spot of spots) {
    const ahead = (spot.u - from.u) * du + (spot.v - from.v) * dv;
    const aside = Math.abs((spot.u - from.u) * dv) + Math.abs((spot.v - from.v) * du);
    const cost = ahead + 2.5 * aside;
    if (ahead > 0.25 && cost < best.cost) best = { id: spot.id, cost };
  }
  return best.id;
}

// Where the chips of one position stand. A chip's centre says which bet it is, so none is nudged to make room.

/** In rows from the middle of an even chance, whose box is long enough for its name and a few chips. */
const BESIDE_NAME = { upright: [1.3, -1.3], lying: [-1.6, 1.6, -1, 1] };

/** A place for each of `count` stakes, or a single one when they make a pile. */
export function chipSpotsOn(bet: string, count: number, orientation: Orientation): Point[] {
  const { u, v } = spotOf(bet);
  const offsets = positionOf(bet).kind === 'chance-simple' ? BESIDE_NAME[orientation] : [0];
  return offsets.slice(0, count > offsets.length ? 1 : count).map((offset) => ({ u, v: v + offset }));
}

const percent = (fraction: number): string => `${(fraction * 100).toFixed(3)}%`;

export function pointStyle({ u, v }: Point, orientation: Orientation): Record<string, string> {
  const { x, y } = boxOf({ u, v }, orientation);
  return { left: percent(x), top: percent(y) };
}

export function areaStyle(area: Area, orientation: Orientation): Record<string, string> {
  const { x, y, width, height } = boxOf(area, orientation);
  return { left: percent(x), top: percent(y), width: percent(width), height: percent(height) };
}

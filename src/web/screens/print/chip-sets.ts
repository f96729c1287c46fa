import { halfOf } from '../../../rules/settlement.ts';
import { DEFAULT_SETTINGS, rackOf } from '../../../table/settings.ts';

/** A set of chips fills half a page. */
export const GRID = { columns: 8, rows: 5 } as const;
const SET_SIZE = GRID.columns * GRID.rows;
const SETS_PER_PAGE = 2;

const HALF = halfOf(DEFAULT_SETTINGS.minStake);
const RACK = rackOf(DEFAULT_SETTINGS);
const rising = (a: number, b: number): number => a - b;

function repeated(values: readonly number[], length: number): number[] {
  return Array.from({ length }, () => values)
    .flat()
    .slice(0, length);
}

/** As many of each small chip as of the others, and the remainder in as few as possible. */
function change(total: number): number[] {
  const small = RACK.filter((value) => value <= total / 10);
  const oneOfEach = small.reduce((sum, value) => sum + value, 0);
  const chips = repeated(small, small.length * Math.floor(total / oneOfEach));
  let left = total % oneOfEach;
  for (const value of small.reverse()) for (; left >= value; left -= value) chips.push(value);
  return chips.sort(rising);
}

export const STARTING_CHIPS: readonly number[] = change(DEFAULT_SETTINGS.chips);

export const PLAYER_SET: readonly number[] = [
  ...STARTING_CHIPS,
  ...repeated([HALF, ...RACK], SET_SIZE - STARTING_CHIPS.length),
].sort(rising);

export const BANK_SET: readonly number[] = repeated([HALF, ...RACK.slice(-2), DEFAULT_SETTINGS.chips], SET_SIZE).sort(
  rising,
);

/** Whose sets each page holds: a seat from 0, or `null` for the bank, which also fills the last page. */
export function chipPages(players: number): (number | null)[][] {
  return Array.from({ length: Math.ceil((players + 1) / SETS_PER_PAGE) }, (_, page) =>
    Array.from({ length: SETS_PER_PAGE }, (_, index) => page * SETS_PER_PAGE + index).map((seat) =>
      seat < players ? seat : null,
    ),
  );
}

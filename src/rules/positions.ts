import { traitsOf } from './wheel.ts';

/** What each kind of bet pays, in times the stake, in the order of the sheet's table of payouts. */
export const PAYOUTS = {
  plein: 35,
  cheval: 17,
  transversale: 11,
  carre: 8,
  sixain: 5,
  colonne: 2,
  douzaine: 2,
  'deux-colonnes': 0.5,
  'deux-douzaines': 0.5,
  'chance-simple': 1,
} as const;

export type Kind = keyof typeof PAYOUTS;

export const KINDS = Object.keys(PAYOUTS) as readonly Kind[];

export interface Position {
  readonly id: string;
  readonly kind: Kind;
  /** In rising order. */
  readonly numbers: readonly number[];
  /** The gain, in times the stake. The stake comes back with it. */
  readonly pays: number;
}

export const COLUMNS: readonly string[] = ['C1', 'C2', 'C3'];
export const DOZENS: readonly string[] = ['P12', 'M12', 'D12'];

const ONE_TO_36 = Array.from({ length: 36 }, (_, index) => index + 1);

function position(kind: Kind, numbers: number[], id: string = numbers.join('-')): Position {
  return Object.freeze({ id, kind, numbers: Object.freeze(numbers), pays: PAYOUTS[kind] });
}

/** A shape laid on the three-wide grid from each number that `fits`, wherever it stays on the tapis. */
function shapes(kind: Kind, offsets: number[], fits: (first: number) => boolean = () => true): Position[] {
  return ONE_TO_36.filter(fits)
    .map((first) => offsets.map((offset) => first + offset))
    .filter((numbers) => numbers.every((number) => number <= 36))
    .map((numbers) => position(kind, numbers));
}

/** Columns or dozens, taken `count` neighbours at a time. */
function thirds(kind: Kind, ids: readonly string[], count: number, thirdOf: (number: number) => number): Position[] {
  return ids.slice(count - 1).map((_, first) => {
    const numbers = ONE_TO_36.filter((number) => thirdOf(number) >= first && thirdOf(number) < first + count);
    return position(kind, numbers, ids.slice(first, first + count).join('-'));
  });
}

function evenChance(id: string): Position {
  const numbers = ONE_TO_36.filter((number) => Object.values(traitsOf(number) ?? {}).includes(id));
  return position('chance-simple', numbers, id);
}

const columnOf = (number: number): number => (number - 1) % 3;
const dozenOf = (number: number): number => Math.floor((number - 1) / 12);
const startsRow = (number: number): boolean => columnOf(number) === 0;
const hasRightNeighbour = (number: number): boolean => columnOf(number) < 2;

/** The 161 places where a chip may stand. */
export const POSITIONS: readonly Position[] = Object.freeze([
  position('plein', [0]),
  ...shapes('plein', [0]),
  ...[1, 2, 3].map((number) => position('cheval', [0, number])),
  ...shapes('cheval', [0, 1], hasRightNeighbour),
  ...shapes('cheval', [0, 3]),
  position('transversale', [0, 1, 2]),
  position('transversale', [0, 2, 3]),
  ...shapes('transversale', [0, 1, 2], startsRow),
  position('carre', [0, 1, 2, 3]),
  ...shapes('carre', [0, 1, 3, 4], hasRightNeighbour),
  ...shapes('sixain', [0, 1, 2, 3, 4, 5], startsRow),
  ...thirds('colonne', COLUMNS, 1, columnOf),
  ...thirds('douzaine', DOZENS, 1, dozenOf),
  ...thirds('deux-colonnes', COLUMNS, 2, columnOf),
  ...thirds('deux-douzaines', DOZENS, 2, dozenOf),
  ...['pair', 'impair', 'manque', 'passe', 'rouge', 'noir'].map(evenChance),
]);

const BY_ID = new Map(POSITIONS.map((each) => [each.id, each]));

export function findPosition(id: string): Position | undefined {
  return BY_ID.get(id);
}

/** For an id that is already checked. What people type goes through `parseBet`. */
export function positionOf(id: string): Position {
  const found = findPosition(id);
  if (!found) throw new RangeError(`"${id}" is not the id of a position.`);
  return found;
}

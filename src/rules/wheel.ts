export type Colour = 'rouge' | 'noir';
type Parity = 'pair' | 'impair';
type Size = 'manque' | 'passe';

export interface Traits {
  readonly colour: Colour;
  readonly parity: Parity;
  readonly size: Size;
}

/** The 37 pockets, clockwise from zero. */
export const POCKETS: readonly number[] = Object.freeze([
  0, 32, 15, 19, 4, 21, 2, 25, 17, 34, 6, 27, 13, 36, 11, 30, 8, 23, 10, 5, 24, 16, 33, 1, 20, 14, 31, 9, 22, 18, 29, 7,
  28, 12, 35, 3, 26,
]);

export function isPocket(number: number): boolean {
  return Number.isInteger(number) && number >= 0 && number < POCKETS.length;
}

export function assertPocket(number: number): void {
  if (!isPocket(number)) throw new RangeError(`${number} is not on the wheel, which runs from 0 to 36.`);
}

/** A number's colour, parity and size. Zero has none. */
export function traitsOf(number: number): Traits | null {
  assertPocket(number);
  if (number === 0) return null;
  return {
    // Colours alternate round the wheel, starting with red beside the zero.
    colour: POCKETS.indexOf(number) % 2 === 1 ? 'rouge' : 'noir',
    parity: number % 2 === 0 ? 'pair' : 'impair',
    size: number <= 18 ? 'manque' : 'passe',
  };
}

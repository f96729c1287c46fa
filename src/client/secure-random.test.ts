import { afterEach, expect, test, vi } from 'vitest';
import { secureRandom } from './secure-random.ts';

afterEach(() => vi.restoreAllMocks());

function supply(...values) {
  vi.spyOn(crypto, 'getRandomValues').mockImplementation((array) => array.fill(values.shift()));
}

test('the 7 values that would favour 0 to 6 are drawn again, and no other', () => {
  supply(...[1, 2, 3, 4, 5, 6, 7, 8].map((fromTop) => 2 ** 32 - fromTop), 0);
  expect([secureRandom(37), secureRandom(37)]).toEqual([36, 0]);
});

test('a power of two rejects nothing', () => {
  supply(2 ** 32 - 1, 0);
  expect(secureRandom(2 ** 31)).toBe(2 ** 31 - 1);
});

test('the real source reaches every pocket, and nothing else', () => {
  const drawn = new Set(Array.from({ length: 3_000 }, () => secureRandom(37)));
  expect([...drawn].sort((a, b) => a - b)).toEqual([...Array(37).keys()]);
});

test.each([0, -1, 1.5, Number.NaN, 2 ** 32 + 1])('refuses to draw below %d', (below) => {
  expect(() => secureRandom(below)).toThrow(RangeError);
});

import { expect, test } from 'vitest';
import { pairedRatio, rotated } from './statistics.ts';

const ratioOf = (ours: number[], theirs: (number | undefined)[]): ReturnType<typeof pairedRatio> =>
  pairedRatio(ours.map((figure, round) => [figure, theirs[round]]));

test('ratios are taken within each round, so a slow round favours nobody', () => {
  const expected = { median: 0.625, lowest: 0.5, highest: 0.75, rounds: 2, verdict: 'lower' };
  expect(ratioOf([10, 75], [20, 100])).toEqual(expected);
  expect(ratioOf([20, 100], [10, 75])?.verdict).toBe('higher');
});

test('a range that holds 1 is a tie, whatever its median', () => {
  expect(ratioOf([5, 5, 11], [10, 10, 10])).toMatchObject({ median: 0.5, verdict: 'tie' });
  expect(ratioOf([5, 10], [10, 10])?.verdict).toBe('tie');
});

test('one round decides nothing, and a missing figure gives no ratio', () => {
  expect(ratioOf([5], [10])?.verdict).toBe('undecided');
  expect(ratioOf([5, 5], [10, undefined])).toBeNull();
});

test('each system runs first in its turn', () => {
  expect([0, 1, 2, 3].map((round) => rotated([...'abc'], round).join(''))).toEqual(['abc', 'bca', 'cab', 'abc']);
});

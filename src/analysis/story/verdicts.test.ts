import { expect, test } from 'vitest';
import { hotVerdict, longRunVerdict, martingaleVerdict } from './verdicts.ts';

test('the long run is said to favour the bank only if it has an edge, and the nights show it', () => {
  const verdicts = (expected) => [-1, 0, 1].map((total) => longRunVerdict({ expected }, total));
  expect(verdicts(2)).toEqual(['unsettled', 'unsettled', 'edge']);
  expect(verdicts(0)).toEqual(['no-edge', 'no-edge', 'no-edge']);
});

test('a system that got lucky is said to have', () => {
  const hot = (tries, hits) => hotVerdict({ tries, hits, expected: tries / 37 });
  expect([hot(0, 0), hot(37, 0), hot(37, 1), hot(37, 2)]).toEqual(['too-few', 'never', 'no-better', 'lucky']);
  const ends = [{ net: 1 }, { net: 0 }, { net: 9, broke: { on: 'limit' } }];
  expect(ends.map(martingaleVerdict)).toEqual(['lucky', 'behind', 'limit']);
});

import { expect, test } from 'vitest';
import { bankVerdict, hotVerdict, martingaleVerdict } from './verdicts.ts';

test('the bank is judged against the spread of luck', () => {
  const verdict = (kept, spread = 10, staked = 74) => bankVerdict({ staked, kept, expected: 2, spread });
  expect([-8.5, -8, 12, 12.5].map((kept) => verdict(kept))).toEqual(['below', 'usual', 'usual', 'above']);
  expect([verdict(2, 0), verdict(0, 0, 0)]).toEqual(['no-luck', 'no-bet']);
});

test('a system that got lucky is said to have', () => {
  const hot = (tries, hits) => hotVerdict({ tries, hits, expected: tries / 37 });
  expect([hot(0, 0), hot(37, 0), hot(37, 1), hot(37, 2)]).toEqual(['too-few', 'never', 'no-better', 'lucky']);
  const ends = [{ net: 1 }, { net: 0 }, { net: 9, broke: { on: 'limit' } }];
  expect(ends.map(martingaleVerdict)).toEqual(['lucky', 'behind', 'limit']);
});

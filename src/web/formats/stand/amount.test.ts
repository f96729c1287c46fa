import { expect, test } from 'vitest';
import { readAmount } from './amount.ts';

test.each([
  [37, ['37', ' 37 ', '037', '37 jetons', '37 Chips']],
  [1200, ['1 200', '1\u00a0200']],
  ['half', ['34½', '34,5', '34.50', '34 1/2']],
  ['out-of-range', ['', '0', '4', '-37', '3e1', '1,200', 'trente', '1000001']],
])('an amount reads as %s', (read, spellings) => {
  expect(spellings.map((typed) => readAmount(typed, 5))).toEqual(spellings.map(() => read));
});

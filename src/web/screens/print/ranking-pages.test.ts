import { expect, test } from 'vitest';
import { rankingPages } from './ranking-pages.ts';

const sizes = (count, members) => rankingPages(Array(count).fill({ members })).map(({ length }) => length);

test('a page holds fifty names, and fewer teams the longer their lists', () => {
  expect([sizes(0), sizes(12), sizes(60)]).toEqual([[], [12], [50, 10]]);
  expect(sizes(12, ['Léa', 'Karim', 'Chloé'])).toEqual([12]);
  expect(sizes(12, Array(13).fill('Marie-Charlotte Duval'))).toEqual([7, 5]);
});

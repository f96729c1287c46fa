import { expect, test } from 'vitest';
import { chooseLanguage } from './choose.ts';
import { grammar as en } from './en/grammar.ts';
import { grammar as fr } from './fr/grammar.ts';

test('large amounts are grouped, and keep their half and their sign', () => {
  expect([17_500_000, -10_000.5, 9_999].map(fr.formatChips)).toEqual(['17 500 000', '−10 000½', '9999']);
  expect([17_500_000, -35].map(en.formatNet)).toEqual(['+17,500,000', '−35']);
});

test('plurals and lists follow the language', () => {
  const counts = [0, 0.5, 1, 1.5, 2];
  expect(counts.map((count) => fr.plural(count, 'jeton'))).toEqual(['jeton', 'jeton', 'jeton', 'jeton', 'jetons']);
  expect(counts.map((count) => en.plural(count, 'chip'))).toEqual(['chips', 'chip', 'chip', 'chips', 'chips']);
  expect([fr, en].map(({ listed }) => listed(['Ada', 'Bob', 'Cyd']))).toEqual(['Ada, Bob et Cyd', 'Ada, Bob and Cyd']);
});

test.each([
  [['de-CH', 'FR-ch', 'en'], 'fr'],
  [['fr_FR.UTF-8'], 'fr'],
  [['', 'fry', 'C'], 'en'],
])('%j gives %s', (wanted, language) => {
  expect(chooseLanguage(wanted, ['en', 'fr'])).toBe(language);
});

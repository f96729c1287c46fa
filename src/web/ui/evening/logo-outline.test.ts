import { expect, test } from 'vitest';
import { outlineOf } from './logo-outline.ts';

const INKS = { '.': [0, 0, 0, 0], w: [255, 255, 255, 255], k: [10, 10, 30, 255], r: [220, 40, 40, 255] };

const outline = (...rows) =>
  outlineOf({ data: [...rows.join('')].flatMap((ink) => INKS[ink]), width: rows[0].length, height: rows.length });

test('transparent margins are left out', () => {
  expect(outline('.....', '..kk.', '.kk..', '.....')).toMatchObject({ left: 1, top: 1, width: 3, height: 2 });
  expect(outline('..', '..')).toBeUndefined();
});

test.each([
  ['white letters', ['.w.w.w'], { cutOut: true, pale: true }],
  ['white letters beside a red badge', ['rrrrrrrr.w'], { cutOut: true, pale: true }],
  ['dark letters', ['.k.k.k'], { cutOut: true, pale: false }],
  ['a white badge with a dark rim', ['.kwwwwwk.'], { cutOut: true, pale: false }],
  ['a picture on its own white', ['wwkww'], { cutOut: false, pale: false }],
])('the ground suits %s', (_, rows, expected) => {
  expect(outline(...rows)).toMatchObject(expected);
});

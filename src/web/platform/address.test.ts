import { expect, test } from 'vitest';
import { codeIn, pathOf, routeOf } from './address.ts';

test.each([
  ['/', '/'],
  ['/Print/?paper=letter', '/print'],
  ['/BCD5', '/BCDS'],
  ['/8cd2', '/BCDZ'],
  ['/bcdf.', '/BCDF'],
  ['//BCDF//', '/BCDF'],
  ['/BC-DF', '/BCDF'],
  ['/B%20C%20D%20F', '/BCDF'],
  ['/BCDF%C2%A0%C2%BB', '/BCDF'],
  ['/BCDF,venez', '/BCDF'],
  ['/BCDF%', '/BCDF'],
  ['/BCDF/Stage', '/BCDF/stage'],
  ['/BCDF/stage).', '/BCDF/stage'],
  ['/BCDF/CROUPIER/', '/BCDF/croupier'],
  ['/BCDF/other/page', '/BCDF'],
])('%s is %s', (typed, meant) => expect(pathOf(routeOf(typed))).toBe(meant));

test.each(['/BCD', '/BCD0', '/hello', '/index.php'])('%s names nothing', (typed) => {
  expect(routeOf(typed)).toBeUndefined();
});

test.each([
  ' bc df ',
  '« BCDF »',
  'ＢＣＤＦ',
  'http://192.168.1.25:3636/BCDF/stage',
  'https://rltt.example/bcdf?x=1&next=/KRTV',
  'rltt.example:8686/BCDF/croupier#KRTV',
  'On joue ? http://192.168.1.25:3636/BCDF. Venez !',
])('the code in %j is found', (pasted) => expect(codeIn(pasted)).toBe('BCDF'));

test.each(['', 'BCD', 'http://rltt.example:8686/', '192.168.1.25:8686'])('%j has no code', (pasted) => {
  expect(codeIn(pasted)).toBeUndefined();
});

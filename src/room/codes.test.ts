import { expect, test } from 'vitest';
import { isCode, newCode, readCode } from './codes.ts';

const LETTERS = 'BCDFGHJKLMNPQRSTVWXZ';

/** The code that comes out when chance spells this one. */
function drawing(wanted, attempt = 0) {
  const letters = [...wanted];
  return newCode(attempt, () => LETTERS.indexOf(letters.shift()));
}

test.each(['KKKK', 'BKKK', 'NGGR', 'NGRS', 'FDPS', 'NTMR', 'FCKR', 'FVCK', 'SHTS', 'PTNS', 'SLPS', 'HTLR'])(
  '%s is never given, but a table that has it stays valid',
  (code) => {
    expect(drawing(code)).not.toBe(code);
    expect([isCode(drawing(code)), isCode(code), readCode(code)]).toEqual([true, true, code]);
  },
);

test('other codes are given as they are drawn, and long ones are checked too', () => {
  expect([drawing('KRTV'), drawing('BBKKKB', 4)]).toEqual(['KRTV', 'BBKKLB']);
});

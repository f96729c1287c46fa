import { describe, expect, test } from 'vitest';
import { callOf, formatChips, POCKETS, POSITIONS, parseBet, parseStake, settle, traitsOf } from './index.ts';

const range = (from, to, step = 1) => Array.from({ length: (to - from) / step + 1 }, (_, i) => from + i * step);
const RED = [1, 3, 5, 7, 9, 12, 14, 16, 18, 19, 21, 23, 25, 27, 30, 32, 34, 36];
const BLACK = range(1, 36).filter((number) => !RED.includes(number));
const SERIES = {
  rouge: RED,
  noir: BLACK,
  pair: range(2, 36, 2),
  impair: range(1, 35, 2),
  manque: range(1, 18),
  passe: range(19, 36),
  C1: range(1, 34, 3),
  C2: range(2, 35, 3),
  C3: range(3, 36, 3),
  P12: range(1, 12),
  M12: range(13, 24),
  D12: range(25, 36),
};
const covered = (id) => id.split('-').flatMap((part) => SERIES[part] ?? [Number(part)]);

describe('the wheel', () => {
  test('has each number once, with the printed colours', () => {
    expect([...POCKETS].sort((a, b) => a - b)).toEqual(range(0, 36));
    expect(range(0, 36).filter((number) => traitsOf(number)?.colour === 'rouge')).toEqual(RED);
    expect(traitsOf(0)).toBeNull();
  });

  test.each([
    [7, '7, rouge, impair et manque !'],
    [18, '18, rouge, pair et manque !'],
    [19, '19, rouge, impair et passe !'],
    [20, '20, noir, pair et passe !'],
    [0, 'Zéro !'],
  ])('calls %i', (number, call) => expect(callOf(number)).toBe(call));
});

test('the tapis has 161 distinct positions, by kind', () => {
  const counts = {};
  for (const { kind } of POSITIONS) counts[kind] = (counts[kind] ?? 0) + 1;
  expect(counts).toEqual({
    plein: 37,
    cheval: 60,
    transversale: 14,
    carre: 23,
    sixain: 11,
    colonne: 3,
    douzaine: 3,
    'deux-colonnes': 2,
    'deux-douzaines': 2,
    'chance-simple': 6,
  });
  expect(new Set(POSITIONS.map(({ id }) => id)).size).toBe(161);
});

// The model reads only the id: a fair return on 36 numbers, and each rule set's one exception.
test.each(['salon', 'prison', 'partage', 'european'])('%s settles all 161 × 37 cases', (rules) => {
  for (const { id } of POSITIONS) {
    const numbers = covered(id);
    for (const number of range(0, 36)) {
      let expected = { outcome: 'lost', returned: 0 };
      if (numbers.includes(number)) expected = { outcome: 'won', returned: (5 * 36) / numbers.length };
      else if (number === 0 && rules === 'salon' && numbers.length === 1) expected.outcome = 'blocked';
      else if (number === 0 && rules === 'prison' && numbers.length === 18) expected.outcome = 'blocked';
      else if (number === 0 && rules === 'partage' && numbers.length === 18) {
        expected = { outcome: 'halved', returned: 2.5 };
      }
      expect(settle(number, { bet: id, stake: 5 }, rules), `${id} on ${number}`).toEqual(expected);
    }
  }
});

test.each([
  ['a', '1', [1], 35],
  ['b', '4, 5', [4, 5], 17],
  ['c', '7, 8 et 9', [7, 8, 9], 11],
  ['d', '10, 11, 13 et 14', [10, 11, 13, 14], 8],
  ['e', '16, 17, 18, 19, 20 et 21', range(16, 21), 5],
  ['f', 'colonne 1', range(1, 34, 3), 2],
  ['g', 'première douzaine', range(1, 12), 2],
  ['h', 'colonnes 2 et 3', [...range(2, 35, 3), ...range(3, 36, 3)], 0.5],
  ['h²', 'douzaines 1 et 2', range(1, 24), 0.5],
  ['i', 'Impair', range(1, 35, 2), 1],
  ['i', 'Pair', range(2, 36, 2), 1],
  ['j', 'Manque', range(1, 18), 1],
  ['j', 'Passe', range(19, 36), 1],
  ['k', 'Noir', BLACK, 1],
  ['k', 'Rouge', RED, 1],
])("the sheet's example %s (%s) wins and pays as its annexes say", (_letter, typed, numbers, pays) => {
  const bet = parseBet(typed).position.id;
  for (const number of range(0, 36)) {
    expect(settle(number, { bet, stake: 10 }).returned).toBe(numbers.includes(number) ? 10 + 10 * pays : 0);
  }
});

test.each(['pair', 'noir', 'manque', 'C3'])('%s loses on zero by default', (bet) => {
  expect(settle(0, { bet, stake: 10 })).toEqual({ outcome: 'lost', returned: 0 });
});

test('a blocked stake that wins is paid under salon, and only freed under prison', () => {
  expect(settle(17, { bet: '17', stake: 5, blocked: true }).returned).toBe(180);
  expect(settle(17, { bet: 'noir', stake: 5, blocked: true }, 'prison')).toEqual({ outcome: 'won', returned: 5 });
  expect(settle(0, { bet: '17', stake: 5, blocked: true }).outcome).toBe('blocked');
});

test('input from outside the game throws, naming it', () => {
  expect(() => settle(37, { bet: '1', stake: 1 })).toThrow(/37 is not on the wheel/);
  expect(() => settle(1, { bet: '3-4', stake: 1 })).toThrow(/3-4/);
  expect(() => settle(1, { bet: '1', stake: 2.5 })).toThrow(/2\.5/);
  expect(() => settle(1, { bet: '1', stake: 1 }, 'vegas')).toThrow(/vegas/);
});

test('amounts keep their halves', () => {
  expect([86.5, 0.5, 0, 12, -2.5, -0.5].map(formatChips)).toEqual(['86½', '½', '0', '12', '−2½', '−½']);
  expect(() => formatChips(0.25)).toThrow(RangeError);
});

test('a typed stake is a whole number in plain digits', () => {
  expect(parseStake(' 25 ')).toBe(25);
  for (const text of ['', '0', '-1', '2.5', '2,5', '1e2', '0x10', 'cinq', '9'.repeat(17)]) {
    expect(parseStake(text), text).toBeNull();
  }
});

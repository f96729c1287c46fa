import { expect, test } from 'vitest';
import { oddsOf, POSITIONS } from './index.ts';

test.each(['salon', 'prison', 'partage', 'european'])('%s has the published edges', (rules) => {
  for (const { id, kind, numbers } of POSITIONS) {
    let edge = '1/37';
    if (rules === 'salon' && kind === 'plein' && id !== '0') edge = '0';
    if ((rules === 'prison' || rules === 'partage') && kind === 'chance-simple') edge = '1/74';
    expect(oddsOf(id, rules), id).toMatchObject({ chance: `${numbers.length}/37`, edge });
  }
});

test('a single number has no edge only if it is always left; in prison the choice makes no difference', () => {
  expect(oddsOf('17')).toEqual({ bet: '17', pays: 35, chance: '1/37', edge: '0' });
  expect(['leave', 'half'].map((choice) => oddsOf('17', 'salon', choice).edge)).toEqual(['0', '1/74']);
  expect(['leave', 'half'].map((choice) => oddsOf('noir', 'prison', choice).edge)).toEqual(['1/74', '1/74']);
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { oddsOf } from '../../rules/odds.ts';
import { POSITIONS } from '../../rules/positions.ts';
import { RULE_SET_NAMES } from '../../rules/settlement.ts';
import { POCKETS } from '../../rules/wheel.ts';
import { Game } from '../../table/testing/game.ts';
import { anyNumber } from '../../table/testing/moves.ts';
import { expectationOf, overPockets, workedSum } from './expectation.ts';
import { storyOf } from './testing/whole-log.ts';
import { worksheetOf } from './worksheet.ts';

/** A real table, where Ada places these stakes at each draw and takes half of whatever is blocked. */
function played(rules, numbers, wagers) {
  const game = new Game({ rules, chips: 10_000 });
  for (const number of numbers) {
    game.croupier('open');
    for (const { bet, stake } of wagers) game.must('p1', { type: 'bet', bet, stake });
    game.draw(number);
    for (const { bet } of game.table.choices) game.must('p1', { type: 'choose', bet, choice: 'half' });
  }
  return game;
}
const gainOn = (...game) => played(...game).chips('p1') - 10_000;

test.each([
  ['rouge', 'european', '18/37 − 19/37 = −1/37'],
  ['17', 'european', '35/37 − 36/37 = −1/37'],
  ['C1-C2', 'salon', '12/37 − 13/37 = −1/37'],
  ['17', 'salon', '35/37 − 35/37 + 0 = 0'],
  ['rouge', 'prison', '18/37 − 18/37 − 1/74 = −1/74'],
  ['rouge', 'partage', '18/37 − 18/37 − 1/74 = −1/74'],
])('%s under %s is worked out as %s', (bet, rules, sum) => expect(workedSum(expectationOf(bet, rules))).toBe(sum));

test.each(RULE_SET_NAMES)('under %s, every expectation is the library’s edge, over 37 numbers', (rules) => {
  for (const { id } of POSITIONS) {
    const { branches, total } = expectationOf(id, rules);
    expect(overPockets(-total)).toBe(oddsOf(id, rules, 'leave').edge);
    expect(branches.reduce((sum, { pockets }) => sum + pockets, 0)).toBe(37);
  }
});

test('every answer of a worksheet is what a real table pays', () => {
  const wager = fc.record({
    bet: fc.constantFrom(...POSITIONS.map(({ id }) => id)),
    stake: fc.integer({ min: 1, max: 9 }),
  });
  const anyGame = fc.tuple(
    fc.constantFrom(...RULE_SET_NAMES),
    fc.array(anyNumber, { minLength: 1, maxLength: 50, size: 'max' }),
    fc.uniqueArray(wager, { maxLength: 4, selector: ({ bet }) => bet }),
  );
  const property = fc.property(anyGame, ([rules, drawn, wagers]) => {
    const { debrief } = storyOf(played(rules, drawn, wagers).changes);
    const { numbers, colours, payments, red, favourite } = worksheetOf(debrief);
    const chipOn = (bet, on) => gainOn(rules, on, [{ bet, stake: 1 }]);
    expect(numbers).toEqual(drawn.slice(0, 40));
    for (const { bet, count } of colours) expect(numbers.filter((each) => chipOn(bet, [each]) > 0)).toHaveLength(count);
    expect(colours.map(({ pockets }) => pockets)).toEqual([18, 18, 1]);
    expect(payments.map(({ net }) => net)).toEqual(payments.map((each) => gainOn(rules, [drawn[0]], [each])));
    expect(payments.map(({ net }) => Math.sign(net))).toEqual([1, -1, 1]);
    expect(red).toMatchObject({
      isSpared: chipOn('rouge', [0]) > -1,
      net: chipOn('rouge', numbers),
      expectation: { total: chipOn('rouge', POCKETS) },
    });
    const own = wagers.filter(({ bet }) => bet === favourite.bet);
    expect(favourite).toMatchObject({
      staked: drawn.length * (own[0]?.stake ?? 0),
      net: gainOn(rules, drawn, own),
      expectation: { total: chipOn(favourite.bet, POCKETS) },
      expected: expect.closeTo((drawn.length * gainOn(rules, POCKETS, own)) / 37),
    });
  });
  fc.assert(property, { seed: 25, numRuns: 40 });
});

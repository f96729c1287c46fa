import { expect, test } from 'vitest';
import { Game } from '../../table/testing/game.ts';
import { frequencyOf, neverDrawn } from './frequencies.ts';
import { storyOf } from './testing/whole-log.ts';

const debrief = (game) => storyOf(game.changes).debrief;
const watch = (numbers) => debrief(numbers.reduce((game, number) => game.play(number), new Game()));

test('37 on red gives the bank 1 on average, give or take √(37² − 1), even when it loses', () => {
  expect(debrief(new Game().play(1, ['p1', 'rouge', 37])).takings).toEqual({
    staked: 37,
    kept: -37,
    expected: expect.closeTo(1),
    spread: expect.closeTo(Math.sqrt(1368)),
    blockable: false,
  });
});

test('red against black leaves only the zero to luck', () => {
  // The bank takes 74 once in 37: 74² / 37 − 2² = 12².
  const { takings } = debrief(new Game().play(1, ['p1', 'rouge', 37], ['p2', 'noir', 37]));
  expect(takings).toMatchObject({ kept: 0, expected: expect.closeTo(2), spread: expect.closeTo(12) });
});

test('a blocked plein is staked once, runs its luck twice, and gives the salon bank no edge', () => {
  // Each draw: +35 once, −1 35 times, 0 on zero.
  const spread = expect.closeTo(Math.sqrt((2 * (35 ** 2 + 35)) / 37));
  const { takings } = debrief(new Game().play(0, ['p1', '7', 1]).play(8));
  expect(takings).toEqual({ staked: 1, kept: 1, expected: 0, spread, blockable: true });
});

test('those who left and half stakes count, and practice, voided and corrected draws do not', () => {
  const game = new Game().croupier('practice');
  expect(game.bet('p1', 'rouge', 50)).toBe('ok');
  game.draw(2).croupier('finish');
  game.play(7, ['p1', '7', 5], ['p2', 'noir', 10]).croupier({ type: 'correct', number: 0 });
  game.must('p1', { type: 'quit' }).croupier('open');
  expect(game.bet('p3', 'rouge', 50)).toBe('ok');
  game.croupier('void', 'finish');
  expect(game.table.bank).toBe(12.5);
  expect(debrief(game)).toMatchObject({
    draws: 1,
    numbers: [0],
    nets: { 7: -2.5, noir: -10 },
    takings: { staked: 15, kept: 12.5 },
  });
});

test('with no bet, every amount is zero', () => {
  expect(watch([5]).takings).toEqual({ staked: 0, kept: 0, expected: 0, spread: 0, blockable: false });
});

test('frequencies are counted beside what theory gives', () => {
  const { numbers } = watch([1, 1, 2, 0]);
  expect(frequencyOf('rouge', numbers)).toEqual({ count: 2, expected: 72 / 37 });
  expect(neverDrawn(numbers).count).toBe(34);
  // Of the 37² ways that two draws can fall, 37 leave out 36 numbers, and the others 35.
  expect(neverDrawn([5, 9]).expected).toBeCloseTo((36 + 36 * 35) / 37);
});

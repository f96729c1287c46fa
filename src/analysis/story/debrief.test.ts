import { expect, test } from 'vitest';
import { Game } from '../../table/testing/game.ts';
import { storyOf } from './testing/whole-log.ts';

function play(game, number, ...stakes) {
  game.croupier('open');
  for (const stake of stakes) expect(game.bet(...stake)).toBe('ok');
  return game.draw(number);
}
const debrief = (game) => storyOf(game.changes).debrief;
const watch = (numbers, settings) => debrief(numbers.reduce((game, number) => play(game, number), new Game(settings)));

test('37 on red gives the bank 1 on average, give or take √(37² − 1), even when it loses', () => {
  expect(debrief(play(new Game(), 1, ['p1', 'rouge', 37])).takings).toEqual({
    staked: 37,
    kept: -37,
    expected: expect.closeTo(1),
    spread: expect.closeTo(Math.sqrt(1368)),
    blockable: false,
  });
});

test('red against black leaves only the zero to luck', () => {
  // The bank takes 74 once in 37: 74² / 37 − 2² = 12².
  const { takings } = debrief(play(new Game(), 1, ['p1', 'rouge', 37], ['p2', 'noir', 37]));
  expect(takings).toMatchObject({ kept: 0, expected: expect.closeTo(2), spread: expect.closeTo(12) });
});

test('a blocked plein is staked once, runs its luck twice, and gives the salon bank no edge', () => {
  // Each draw: +35 once, −1 35 times, 0 on zero.
  const spread = expect.closeTo(Math.sqrt((2 * (35 ** 2 + 35)) / 37));
  const { takings } = debrief(play(play(new Game(), 0, ['p1', '7', 1]), 8));
  expect(takings).toEqual({ staked: 1, kept: 1, expected: 0, spread, blockable: true });
});

test('those who left and half stakes count, and practice, voided and corrected draws do not', () => {
  const game = new Game().croupier('practice');
  expect(game.bet('p1', 'rouge', 50)).toBe('ok');
  game.draw(2).croupier('finish');
  play(game, 7, ['p1', '7', 5], ['p2', 'noir', 10]).croupier({ type: 'correct', number: 0 });
  game.must('p1', { type: 'quit' }).croupier('open');
  expect(game.bet('p3', 'rouge', 50)).toBe('ok');
  game.croupier('void', 'finish');
  expect(game.table.bank).toBe(12.5);
  expect(debrief(game)).toMatchObject({ draws: 1, takings: { staked: 15, kept: 12.5 } });
});

test('with no bet, every amount is zero', () => {
  expect(watch([5]).takings).toEqual({ staked: 0, kept: 0, expected: 0, spread: 0, blockable: false });
});

test('the hot number is chosen before the draw that it is tried on', () => {
  // Backed in turn: 5, 9, 5, 5, 5.
  expect(watch([5, 9, 5, 5, 9, 9]).hot).toMatchObject({ tries: 5, hits: 1 });
  expect(watch([5, 9, 9]).hot).toEqual({ tries: 2, hits: 1, expected: 2 / 37 });
});

test('what follows three of a colour is counted, and zeros make no run', () => {
  expect(watch([1, 3, 5, 7, 2, 4, 6, 0, 0, 0, 1]).afterRuns).toEqual({ same: 1, other: 1, zero: 1 });
});

test.each([
  [[2, 2, 1, 1], {}, { longestRun: 2, needed: 4, net: 2, broke: null, fatalRun: 6 }],
  [[1, 2, 2, 2, 2, 2, 2, 2, 1], {}, { longestRun: 7, needed: 128, net: -62, broke: { afterDraw: 7, on: 'chips' } }],
  [[2, 2, 2, 1], { minStake: 5, maxPerDraw: 20 }, { net: -35, broke: { afterDraw: 3, on: 'limit' }, fatalRun: 3 }],
  [[0, 1], { rules: 'prison' }, { net: 1.5 }],
  [[0, 1], { rules: 'salon' }, { net: 1 }],
  [Array(30).fill(2), {}, { needed: null }],
])('the martingale on %j with %j', (numbers, settings, expected) => {
  expect(watch(numbers, settings).martingale).toMatchObject(expected);
});

import { expect, test } from 'vitest';
import { rankingOf } from '../../../table/queries.ts';
import { resultEndsAt } from '../../../table/ritual/timing.ts';
import { Game } from '../../../table/testing/game.ts';
import { isPaid, PAY_CUE, paidCue, QUESTION_CUE, scoresAsTold, unpaid } from './reveal.ts';
import { timeOfCue } from './shots.ts';

function settled(number) {
  const game = new Game().croupier('open');
  game.bet('p1', '7', 10);
  game.bet('p2', 'rouge', 10);
  game.bet('p3', '0', 10);
  return game.draw(number).table;
}

test('nobody learns a result before the first payment, nor before their own', () => {
  const table = settled(7);
  const paidAt = (elapsed) => ['p1', 'p2', 'p3'].filter((player) => isPaid(table, player, elapsed));
  expect([paidAt(PAY_CUE - 1), paidAt(PAY_CUE)]).toEqual([[], ['p2', 'p3']]);
  for (let elapsed = 0; elapsed <= paidCue(table.draw); elapsed += 50) {
    expect(isPaid(table, 'p1', elapsed)).toBe(unpaid(table, 'p1', elapsed) === 0);
  }
});

test('the ranking stays as it was until everybody is paid', () => {
  const table = settled(7);
  const scores = (elapsed) => rankingOf(scoresAsTold(table, elapsed)).map(({ score }) => score);
  expect(scores(paidCue(table.draw) - 1)).toEqual([100, 100, 100]);
  expect(scores(paidCue(table.draw))).toEqual([450, 110, 90]);
});

test('a zero’s question leaves 18 seconds to answer, also after a replay', () => {
  const real = settled(0);
  const table = { ...real, settings: { ...real.settings, wheel: 'virtual', croupier: 'auto' } };
  expect(resultEndsAt(table) - timeOfCue(table, QUESTION_CUE)).toBeGreaterThanOrEqual(18_000);
});

import { expect, test } from 'vitest';
import { rankingOf } from '../ranking.ts';
import { Game } from '../testing/game.ts';
import { gapAfter, gapToLead } from './lead.ts';

const race = (table) => ({ ...table, ranking: rankingOf(table) });

function lastBall() {
  const game = new Game({ draws: 3 }).croupier('open');
  game.bet('p1', '7', 2);
  game.draw(7).croupier('open').draw(1).croupier('open');
  game.bet('p1', '17', 3);
  game.bet('p2', 'rouge', 5);
  return game;
}

test('the gap is to the best of the others, stakes on the tapis included', () => {
  const { table } = lastBall();
  expect(['p1', 'p2'].map((player) => gapToLead(race(table), player))).toEqual([-70, 70]);
});

test.each([0, 17, 18, 20])('the gap foreseen for %i is the one that the game ends with', (number) => {
  const game = lastBall();
  const foreseen = gapAfter(race(game.table), 'p2', { bet: '17-18', stake: 4 }, number);
  game.bet('p2', '17-18', 4);
  expect(gapToLead(race(game.draw(number).croupier('finish').table), 'p2')).toBe(foreseen);
});

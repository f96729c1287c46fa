import { expect, test } from 'vitest';
import { playerOf } from '../queries.ts';
import { resultOf } from '../ranking.ts';
import { Game } from '../testing/game.ts';
import { turnOf } from './teams.ts';

test('members take turns by counted draw, and stay with their team in the results and the rematch', () => {
  const game = new Game().croupier({ type: 'team', player: 'p1', members: [' Léa ', 'Tom'] });
  const turn = () => turnOf(game.table, playerOf(game.table, 'p1'));
  const turns = [5, null, 7, 9].map((number) => {
    game.croupier('open');
    const member = turn();
    if (number === null) game.croupier('void');
    else game.draw(number);
    return member;
  });
  expect(turns).toEqual(['Léa', 'Tom', 'Tom', 'Léa']);
  expect(resultOf(game.table).ranking[0].members).toEqual(['Léa', 'Tom']);
  game.croupier('finish', 'rematch');
  expect([turn(), game.send('croupier', { type: 'team', player: 'p2', members: [' '] })]).toEqual(['Léa', 'bad-name']);
});

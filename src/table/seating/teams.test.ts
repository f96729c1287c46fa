import { expect, test } from 'vitest';
import { playerOf } from '../queries.ts';
import { resultOf } from '../results.ts';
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
  expect([turn(), game.send('croupier', { type: 'team', player: 'p2', members: [' '] })]).toEqual(['Tom', 'bad-name']);
});

function teamOf(members, settings) {
  const game = new Game(settings).croupier({ type: 'team', player: 'p1', members });
  function play(draws) {
    return Array.from({ length: draws }, () => {
      const member = turnOf(game.croupier('open').table, playerOf(game.table, 'p1'));
      for (const player of ['p1', 'p2', 'p3']) game.bet(player, 'rouge', 1);
      game.draw(1);
      return member;
    }).join('');
  }
  return { game, play };
}

test('the turn goes on through rematches and a final, and a practice takes none', () => {
  const { game, play } = teamOf([...'ABCDE']);
  const turns = [play(3)];
  game.croupier('finish', 'rematch', 'practice').draw(1).croupier('finish');
  turns.push(play(3));
  game.croupier('finish', { type: 'final', seats: 3 });
  turns.push(play(2));
  game.croupier('finish', 'rematch');
  expect([...turns, play(3)]).toEqual(['ABC', 'DEA', 'BC', 'DEA']);
});

test('somebody who joins or leaves a team takes nobody’s turn away', () => {
  const { game, play } = teamOf([...'ABC']);
  const turns = [play(4)];
  game.croupier({ type: 'team', player: 'p1', members: [...'ABCD'] });
  turns.push(play(4));
  game.croupier({ type: 'team', player: 'p1', members: [...'ACD'] });
  expect([...turns, play(3)]).toEqual(['ABCA', 'BCDA', 'CDA']);
});

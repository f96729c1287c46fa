import { expect, test } from 'vitest';
import { Game } from '../../table/testing/game.ts';
import { storyOf } from './testing/whole-log.ts';

const arrive = (game, name, chips) => game.must('room', { type: 'join', name, chips, invited: true });
const standWith = (chips) => arrive(new Game({ stand: true }, []), 'Ada', chips);
const awardsIn = (game) => storyOf(game.changes).awards.map(({ kind, player }) => `${kind} ${player}`);

function play(game, number, ...stake) {
  game.croupier('open').bet(...stake);
  return game.draw(number);
}

test('a line starts from nothing at each arrival, stands still after a departure, and goes on after a return', () => {
  const game = play(standWith(37), 1, 'p1', 'noir', 7).croupier({ type: 'remove', player: 'p1' });
  play(arrive(game, 'Bob', 5), 1, 'p2', 'rouge', 5).croupier({ type: 'remove', player: 'p2' });
  play(arrive(game, 'Ada', 90), 2, 'p1', 'noir', 2).croupier('finish');
  expect(storyOf(game.changes).lines).toEqual([
    { player: 'p2', scores: [0, 5, 5] },
    { player: 'p1', scores: [0, -7, -7, -5] },
  ]);
});

test('a comeback starts well below nothing, for the award and for the remark', () => {
  const lucky = play(standWith(50), 7, 'p1', '7', 1);
  expect([awardsIn(lucky), lucky.table.remarks[0].kind]).toEqual([['gain p1'], 'big-win']);
  const back = play(play(standWith(50), 1, 'p1', 'noir', 30), 7, 'p1', '7', 1);
  expect([awardsIn(back), back.table.remarks[0].kind]).toEqual([['gain p1', 'comeback p1'], 'comeback']);
});

test('playing alone is no lead while somebody who left is ahead, or while losing', () => {
  const losing = standWith(50);
  const second = arrive(play(standWith(50), 7, 'p1', '7', 1), 'Bob', 9).croupier({ type: 'remove', player: 'p1' });
  for (const number of [1, 3, 5]) {
    play(losing, number, 'p1', 'noir', 1);
    play(second, number, 'p2', 'rouge', 1);
  }
  expect([awardsIn(losing), awardsIn(second)]).toEqual([[], ['gain p1', 'streak p2']]);
});

import { expect, test } from 'vitest';
import { audit } from '../../analysis/audit/audit.ts';
import { chipsBalance, playerOf } from '../queries.ts';
import { rankingOf } from '../ranking.ts';
import { resultOf } from '../results.ts';
import { Game } from '../testing/game.ts';

const stand = (settings = {}) => new Game({ stand: true, ...settings }, []);
const arrive = (game, name, chips) => game.must('room', { type: 'join', name, chips, invited: true });
const leave = (game, player) => game.croupier({ type: 'remove', player });
const scoreOf = (game, id) => rankingOf(game.table).find(({ player }) => player === id).score;

test('a stand has no clock and no automatic advance, only the croupier seats anybody, and one player is enough', () => {
  const game = stand({ minutes: 30, draws: 10, autoAdvances: 3 });
  expect(game.table.settings).toMatchObject({ minutes: null, draws: null, autoAdvances: 0 });
  expect(game.send('room', { type: 'join', name: 'Ada', chips: 900 })).toBe('table-locked');
  expect(game.send('croupier', { type: 'open' })).toBe('too-few-players');
  expect(arrive(game, 'Ada', 37).croupier('open').chips('p1')).toBe(37);
});

test('elsewhere, everybody gets the starting chips whatever they ask for', () => {
  expect(arrive(new Game(), 'Dan', 900).chips('p4')).toBe(100);
});

test('halves are handed back, and somebody who returns brings a new amount and keeps their score', () => {
  const game = arrive(stand(), 'Ada', 37).croupier('open');
  game.bet('p1', '17', 5);
  expect(leave(game.draw(0), 'p1').chips('p1')).toBe(34.5);
  arrive(game, 'ada', 10);
  expect([game.chips('p1'), scoreOf(game, 'p1'), chipsBalance(game.table)]).toEqual([10, -2.5, true]);
});

test('a correction reaches what was taken away by somebody who has come back with less', () => {
  const game = arrive(stand(), 'Ada', 10).croupier('open');
  game.bet('p1', '17', 10);
  arrive(leave(game.draw(17), 'p1'), 'Ada', 5).croupier({ type: 'correct', number: 18 });
  expect(playerOf(game.table, 'p1')).toMatchObject({ chips: 5, brought: 15, handedBack: 0 });
  expect([scoreOf(game, 'p1'), game.table.bank, chipsBalance(game.table)]).toEqual([-10, 10, true]);
});

test('the results list everybody who came and the bank’s balance, and the stand reopens empty', () => {
  const game = arrive(arrive(stand(), 'Ada', 20), 'Bob', 100).croupier('open');
  game.bet('p1', 'rouge', 8);
  leave(game.draw(1), 'p1').croupier('finish');
  const results = {
    bank: -8,
    ranking: [
      { name: 'Ada', score: 8, brought: 20 },
      { name: 'Bob', score: 0 },
    ],
  };
  expect(resultOf(game.table)).toMatchObject(results);
  expect(game.send('croupier', { type: 'final', seats: 3 })).toBe('wrong-phase');
  expect(game.croupier('rematch').table).toMatchObject({ players: [], handedOut: 0, games: [results] });
});

test('nobody queues at a stand', () => {
  const game = stand().must('room', { type: 'watch', name: 'Ada' });
  expect(game.send(game.table.gallery[0].id, { type: 'queue', name: 'Ada' })).toBe('table-locked');
});

test('a stored stand with several tables plays on, and passes the audit', () => {
  const game = new Game({ stand: true }).croupier('add-table', { type: 'move', player: 'p1', table: 2 }, 'open');
  game.bet('p1', '7', 1);
  expect(resultOf(game.draw(7).croupier('finish').table)).toMatchObject({
    bank: -35,
    ranking: [{ table: 2, score: 35 }, {}, {}],
  });
  expect(audit('TEST', game.changes).fault).toBeNull();
});

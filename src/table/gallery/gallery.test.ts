import { describe, expect, test } from 'vitest';
import { chipsBalance } from '../queries.ts';
import { galleryRankingOf } from '../ranking.ts';
import { Game } from '../testing/game.ts';

const arrive = (game, name) => game.must('room', { type: 'watch', name }).table.gallery.at(-1).id;
const points = (game) => galleryRankingOf(game.table).map(({ name, points, rank }) => [rank, name, points]);

test('a right guess scores a point; zero, a void and a correction are counted fairly', () => {
  const game = new Game();
  const [eve, nameless] = [arrive(game, 'Eve'), arrive(game, '')];
  const guessAll = () =>
    game
      .croupier('open')
      .must(eve, { type: 'guess', colour: 'rouge' })
      .must(nameless, { type: 'guess', colour: 'noir' });
  guessAll().draw(1);
  guessAll().draw(0);
  guessAll().croupier('void', 'open').draw(1);
  expect(points(game)).toEqual([[1, 'Eve', 1]]);
  guessAll().draw(1).croupier({ type: 'correct', number: 2 });
  expect(points(game)).toEqual([
    [1, 'Eve', 1],
    [1, null, 1],
  ]);
  expect(game.send(eve, { type: 'guess', colour: 'noir' })).toBe('bets-closed');
});

test('a player guesses only when out of chips, and a spectator never bets', () => {
  const game = new Game().croupier('open');
  expect(game.bet(arrive(game, 'Eve'), '7', 1)).toBe('forbidden');
  game.bet('p1', 'noir', 100);
  expect(game.send('p1', { type: 'guess', colour: 'noir' })).toBe('forbidden');
  game.draw(1).croupier('open').must('p1', { type: 'guess', colour: 'noir' }).draw(2);
  expect(points(game)).toEqual([[1, 'Ada', 1]]);
});

test('the queue takes freed seats in its order, before any newcomer', () => {
  const game = new Game().croupier({ type: 'add-bots', count: 9 }, 'open');
  const [eve, fay, gus] = ['', '', ''].map((name) => arrive(game, name));
  game.must(fay, { type: 'queue', name: 'Fay' }).must(gus, { type: 'queue', name: 'Gus' });
  for (const name of ['ada', 'FAY']) expect(game.send(eve, { type: 'queue', name })).toBe('name-taken');
  game.must(eve, { type: 'queue', name: 'Eve' }).must(gus, { type: 'unqueue' }).must('p2', { type: 'quit' });
  expect(game.table.players.at(-1)).toMatchObject({ id: fay, name: 'Fay', chips: 100, seat: 1 });
  expect([game.table.queue, game.bet(fay, '7', 1)]).toEqual([[eve], 'ok']);
  expect(game.send('room', { type: 'join', name: 'Hal' })).toBe('table-full');
});

describe('back to the lobby', () => {
  test('a practice draw leaves no trace but the advances', () => {
    const game = new Game({ wheel: 'virtual' }).croupier({ type: 'advance', player: 'p2', chips: 5 }, 'practice');
    game.bet('p1', 'rouge', 10);
    game.runUntil(({ phase }) => phase === 'result');
    expect(game.chips('p1')).not.toBe(100);
    game.runUntil(({ phase }) => phase === 'lobby');
    expect(game.table).toMatchObject({ phase: 'lobby', round: 0, history: [], bets: [], bank: 0, endsAt: null });
    expect(game.table.players.map(({ chips }) => chips)).toEqual([100, 105, 100]);
    expect(game.croupier('open').send('p1', { type: 'repeat' })).toBe('nothing-to-repeat');
    expect(game.send('croupier', { type: 'practice' })).toBe('wrong-phase');
  });

  test('a rematch keeps the seats, and nothing else', () => {
    const game = new Game().croupier('open', { type: 'advance', player: 'p1', chips: 5 });
    game.bet('p2', '7', 10);
    expect(game.send('croupier', { type: 'rematch' })).toBe('wrong-phase');
    game.draw(7).croupier({ type: 'remove', player: 'p3' }, 'finish', 'rematch');
    expect(game.table).toMatchObject({ phase: 'lobby', round: 0, history: [], restarts: 1 });
    expect(game.table.players).toMatchObject([
      { id: 'p1', chips: 100, advanced: 0 },
      { id: 'p2', chips: 100 },
    ]);
    expect(chipsBalance(game.table)).toBe(true);
  });
});

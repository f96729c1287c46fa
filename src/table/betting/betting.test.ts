import { describe, expect, test } from 'vitest';
import { Game } from '../testing/game.ts';

const opened = (settings = {}) => new Game(settings).croupier('open');
const choose = (game, player, bet, choice) => game.send(player, { type: 'choose', bet, choice });

test.each([0, 36])('a plein on %i is accepted and paid', (number) => {
  const game = opened();
  expect(game.bet('p1', String(number), 2)).toBe('ok');
  expect(game.draw(number).chips('p1')).toBe(170);
});

test('halves are paid exactly, and winners from the even chances up to the plein', () => {
  const game = opened();
  for (const bet of ['5', 'C2-C3', '4-5', 'rouge']) game.bet('p1', bet, 5);
  expect(game.draw(5).chips('p1')).toBe(80 + 180 + 7.5 + 90 + 10);
  expect(game.table.draw.payments.map(({ bet }) => bet)).toEqual(['rouge', 'C2-C3', '4-5', '5']);
});

test.each(['3-4', '1-9'])('%s is refused', (bet) => expect(opened().bet('p1', bet, 1)).toBe('unknown-bet'));

test('a player may stake all they have, and no more', () => {
  const game = opened();
  expect([game.bet('p1', 'noir', 101), game.bet('p1', 'noir', 100)]).toEqual(['not-enough-chips', 'ok']);
  expect(game.bet('p1', 'noir', 1)).toBe('not-enough-chips');
});

test('bets stay open while the ball runs; after the close nothing is placed or taken back', () => {
  const game = opened().croupier('launch');
  expect(game.bet('p1', 'rouge', 5)).toBe('ok');
  game.croupier('close');
  expect(game.bet('p1', 'rouge', 5)).toBe('bets-closed');
  for (const type of ['undo', 'clear', 'repeat']) expect(game.send('p1', { type })).toBe('bets-closed');
  expect(game.table.bets).toEqual([{ player: 'p1', bet: 'rouge', stake: 5, blocked: false }]);
});

test('neither a late bet nor a settled one is carried into the next draw', () => {
  const game = opened();
  game.bet('p1', 'rouge', 5);
  game.draw(1).croupier('open');
  expect(game.send('p1', { type: 'bet', round: 1, bet: 'noir', stake: 5 })).toBe('bets-closed');
  expect(game.table.bets).toEqual([]);
});

test('undo takes back the last placing, and clear all of them', () => {
  const game = opened();
  for (const stake of [1, 2, 4]) game.bet('p1', '7', stake);
  game.bet('p2', '7', 8);
  expect(game.must('p1', { type: 'undo' }).chips('p1')).toBe(97);
  expect(game.must('p1', { type: 'clear' }).chips('p1')).toBe(100);
  expect(game.send('p1', { type: 'undo' })).toBe('nothing-to-undo');
  expect(game.table.bets).toEqual([{ player: 'p2', bet: '7', stake: 8, blocked: false }]);
});

test('repeat is all or nothing, is undone as one, and ignores a voided draw', () => {
  const game = opened();
  expect(game.send('p1', { type: 'repeat' })).toBe('nothing-to-repeat');
  game.bet('p1', '7', 20);
  game.bet('p1', 'noir', 20);
  game.draw(1).croupier('open');
  game.bet('p1', '9', 1);
  game.croupier('void', 'open').must('p1', { type: 'repeat' });
  expect(game.table.bets.map(({ bet }) => bet).sort()).toEqual(['7', 'noir']);
  expect(game.send('p1', { type: 'repeat' })).toBe('not-enough-chips');
  expect(game.chips('p1')).toBe(20);
  expect(game.must('p1', { type: 'undo' }).chips('p1')).toBe(60);
});

test('limits count per position, and the ceiling per draw', () => {
  const game = opened({ minStake: 5, maxStake: 10, maxPerDraw: 15 });
  const tries = [
    ['7', 4, 'below-minimum'],
    ['7', 5, 'ok'],
    ['7', 6, 'above-maximum'],
    ['7', 1, 'ok'],
    ['8', 10, 'above-maximum'],
    ['8', 9, 'ok'],
  ];
  for (const [bet, stake, outcome] of tries) expect(game.bet('p1', bet, stake)).toBe(outcome);
});

describe('after a zero', () => {
  function blocked(settings = {}, bet = '17') {
    const game = opened(settings);
    game.bet('p1', bet, 5);
    game.bet('p1', 'C1', 2);
    return game.draw(0);
  }

  test('half comes back once', () => {
    const game = blocked();
    expect(game.table.bets).toEqual([{ player: 'p1', bet: '17', stake: 5, blocked: true }]);
    expect(choose(game, 'p2', '17', 'half')).toBe('nothing-to-choose');
    expect([choose(game, 'p1', '17', 'half'), choose(game, 'p1', '17', 'half')]).toEqual(['ok', 'nothing-to-choose']);
    expect([game.chips('p1'), game.table.bets]).toEqual([95.5, []]);
  });

  test('no answer leaves the stake, which cannot be taken back and is paid 35 times', () => {
    const game = blocked().croupier('open');
    expect(choose(game, 'p1', '17', 'half')).toBe('bets-closed');
    expect(game.send('p1', { type: 'undo' })).toBe('nothing-to-undo');
    expect(game.must('p1', { type: 'clear' }).chips('p1')).toBe(93);
    expect(game.draw(17).chips('p1')).toBe(93 + 180);
  });

  test('a stake that was left is not offered again, and repeat places only new chips', () => {
    const game = blocked();
    choose(game, 'p1', '17', 'leave');
    expect(choose(game, 'p1', '17', 'half')).toBe('nothing-to-choose');
    game.croupier('open').bet('p1', 'noir', 1);
    game.draw(1).croupier('open').must('p1', { type: 'repeat' });
    expect(game.table.bets).toEqual([{ player: 'p1', bet: 'noir', stake: 1, blocked: false }]);
  });

  test('it counts toward the maximum but not the ceiling, and a second zero blocks it with the new chips', () => {
    const game = blocked({ maxStake: 8, maxPerDraw: 7 }).croupier('open');
    expect([game.bet('p1', '17', 4), game.bet('p1', '17', 3)]).toEqual(['above-maximum', 'ok']);
    expect(game.bet('p1', 'noir', 4)).toBe('ok');
    expect(game.draw(0).table.bets).toEqual([{ player: 'p1', bet: '17', stake: 8, blocked: true }]);
    expect(choose(game, 'p1', '17', 'half')).toBe('ok');
    expect(game.chips('p1')).toBe(90);
  });

  test('half comes back when the game ends or the player leaves', () => {
    expect(blocked().croupier('open', 'finish').chips('p1')).toBe(95.5);
    expect(blocked().must('p1', { type: 'quit' }).chips('p1')).toBe(95.5);
  });

  test('prison frees the stake without gain while new chips win; partage halves at once', () => {
    const game = blocked({ rules: 'prison' }, 'rouge').croupier('open');
    game.bet('p1', 'rouge', 3);
    expect(game.draw(1).chips('p1')).toBe(90 + 5 + 6);
    expect(blocked({ rules: 'partage' }, 'rouge').chips('p1')).toBe(95.5);
  });
});

test('an announced bet is placed all or nothing, and one undo takes it back', () => {
  const game = opened({ maxStake: 5 });
  expect([game.bet('p1', 'voisins', 3), game.table.bets]).toEqual(['above-maximum', []]);
  game.bet('p1', '7', 1);
  expect([game.bet('p1', 'Voisins du zéro', 2), game.chips('p1'), game.table.bets.length]).toEqual(['ok', 81, 8]);
  expect(game.must('p1', { type: 'undo' }).table.bets).toMatchObject([{ bet: '7' }]);
});

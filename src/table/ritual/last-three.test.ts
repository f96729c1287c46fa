import { expect, test } from 'vitest';
import { audit } from '../../analysis/audit/audit.ts';
import { settingsInForce } from '../queries.ts';
import { belowMinStake, completeSettings, rackOf } from '../settings.ts';
import { Game } from '../testing/game.ts';
import { timeLeftMs } from './timing.ts';

test('a fixed number of draws replaces the clock, and its last three are called', () => {
  const game = new Game({ draws: 5, minutes: 5 });
  expect(game.table.settings.minutes).toBeNull();
  const called = [1, 2, 3, 4, 5].map((number) => {
    game.now += 3_600_000;
    const { drawsLeft } = game.croupier('open').table;
    game.draw(number);
    return drawsLeft;
  });
  expect(called).toEqual([null, null, 3, 2, 1]);
  expect(timeLeftMs(game.table, game.now)).toBeNull();
  expect(game.send('croupier', { type: 'add-time', minutes: 5 })).toBe('no-clock');
  expect(game.send('croupier', { type: 'open' })).toBe('game-over');
});

test('a practice, a void and a correction use up no draw, and a rematch has them all again', () => {
  const game = new Game({ draws: 3, maxPerDraw: 10, maxPerLastDraw: 30 }).croupier('practice');
  expect(game.bet('p1', '7', 11)).toBe('above-maximum');
  game.draw(1).croupier('finish', 'open', 'void', 'open');
  expect(game.table.drawsLeft).toBe(3);
  expect(game.bet('p1', '7', 30)).toBe('ok');
  game.draw(1).croupier({ type: 'correct', number: 7 }, 'open').draw(2).croupier('open').draw(3);
  game.croupier({ type: 'correct', number: 4 });
  expect(game.table).toMatchObject({ history: [7, 2, 4], drawsLeft: 0 });
  expect(game.croupier('finish', 'rematch').table.drawsLeft).toBeNull();
  expect(game.croupier('open').table.drawsLeft).toBe(3);
  expect(audit('TEST', game.changes).fault).toBeNull();
});

test('the automatic croupier ends the game after the last draw', () => {
  const game = new Game({ wheel: 'virtual', draws: 4 }).croupier('open').runUntil(() => false);
  expect(game.table.phase).toBe('finished');
  expect(game.table.history).toHaveLength(4);
});

test.each([
  [30, 30],
  [null, 10],
])('with maxPerLastDraw %s, the ceiling of the last three is %s', (maxPerLastDraw, ceiling) => {
  const game = new Game({ draws: 4, maxPerDraw: 10, maxPerLastDraw }).croupier('open');
  expect(game.bet('p1', '7', 11)).toBe('above-maximum');
  game.draw(1).croupier('open');
  expect([game.bet('p1', '7', ceiling), game.bet('p1', '8', 1)]).toEqual(['ok', 'above-maximum']);
  expect(rackOf(settingsInForce(game.table)).at(-1)).toBe(Math.min(25, ceiling));
});

test('time added calls off the last three and their ceiling, and leaves the stakes placed', () => {
  const game = new Game({ minutes: 5, drawSeconds: 180, maxPerDraw: 10, maxPerLastDraw: 30 }).croupier('open');
  expect(game.bet('p1', '7', 20)).toBe('ok');
  game.croupier({ type: 'add-time', minutes: 30 });
  expect([game.bet('p1', '7', 1), game.bet('p2', '7', 11)]).toEqual(['above-maximum', 'above-maximum']);
  expect(game.draw(7).chips('p1')).toBe(800);
  expect(audit('TEST', game.changes).fault).toBeNull();
});

test('a last ceiling below the minimum would let nobody bet', () => {
  expect(belowMinStake(completeSettings({ minStake: 5, maxPerLastDraw: 4 }))).toBe('maxPerLastDraw');
});

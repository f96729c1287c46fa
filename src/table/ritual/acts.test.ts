import { expect, test } from 'vitest';
import { audit } from '../../analysis/audit/audit.ts';
import { checkOpening } from '../../protocol/schemas.ts';
import { Game } from '../testing/game.ts';
import { viewOf } from '../view.ts';
import { CHOICE_MS, INTERVAL_MS, intervalAt, RESULT_MS } from './timing.ts';

const actsIn = (game) => viewOf(game.table, game.now).acts;

/** How many draws each act had, and in which the last three were called. */
function lengthsOf({ changes }) {
  const lengths = [0];
  let lastThreeIn = 0;
  for (const { type, drawsLeft } of changes.flatMap(({ events }) => events)) {
    if (type === 'settled') lengths[lengths.length - 1] += 1;
    if (type === 'act-ended') lengths.push(0);
    if (type === 'clock-set' && drawsLeft === 3) lastThreeIn = lengths.length;
  }
  return { lengths, lastThreeIn };
}

test.each([
  [9, 3, [3, 3, 3]],
  [20, 3, [6, 7, 7]],
  [6, 3, [2, 1, 3]],
  [7, 5, [1, 1, 1, 1, 3]],
])('%i draws in %i acts are %j, and the last holds the last three', (draws, acts, lengths) => {
  const game = new Game({ draws, acts });
  for (let draw = 0; draw < draws; draw += 1) game.play(1);
  expect(lengthsOf(game)).toEqual({ lengths, lastThreeIn: acts });
  expect(audit('TEST', game.changes).fault).toBeNull();
});

test.each([
  [30, 3],
  [45, 3],
  [60, 5],
  [10, 2],
])('by the clock, %i minutes make %i acts that differ by two draws at most, and end on time', (minutes, acts) => {
  const game = new Game({ minutes, acts, wheel: 'virtual' }).croupier('open');
  game.runUntil(({ phase }) => phase === 'finished');
  const { lengths, lastThreeIn } = lengthsOf(game);
  expect([lengths.length, lastThreeIn]).toEqual([acts, acts]);
  expect(Math.max(...lengths) - Math.min(...lengths)).toBeLessThanOrEqual(2);
  expect(Math.abs(game.now - minutes * 60_000)).toBeLessThan(45_000);
  expect(audit('TEST', game.changes).fault).toBeNull();
});

test('the best gain wins each act, advances left out, and the highest score wins the night', () => {
  const game = new Game({ draws: 5, acts: 3 });
  game.play(7, ['p1', '7', 2], ['p2', 'noir', 50], ['p3', 'noir', 1]);
  expect(actsIn(game)).toEqual([{ winners: ['p1'], gain: 70 }]);
  game.croupier({ type: 'advance', player: 'p3', chips: 500 }).must('room', { type: 'join', name: 'Dan' });
  game.play(7, ['p2', 'rouge', 5], ['p3', 'rouge', 5], ['p4', 'rouge', 4]);
  game.play(7, ['p4', 'rouge', 1]).croupier('finish');
  expect(actsIn(game).slice(1)).toEqual([
    { winners: ['p3', 'p2'], gain: 5 },
    { winners: ['p4'], gain: 1 },
  ]);
  game.croupier({ type: 'rename', player: 'p1', name: 'Ida' }, 'rematch');
  const [{ ranking, acts }] = game.table.games;
  expect([ranking[0].name, acts[0].winners, actsIn(game)]).toEqual(['Ida', [{ player: 'p1', name: 'Ida' }], []]);
});

test('a correction or a half taken after an act’s last number counts in that act', () => {
  const game = new Game({ draws: 4, acts: 2 });
  game.play(7, ['p1', '7', 10], ['p2', '5', 2]).croupier({ type: 'correct', number: 0 });
  game.must('p1', { type: 'choose', bet: '7', choice: 'half' });
  expect(actsIn(game)).toEqual([{ winners: ['p2'], gain: 0 }]);
  game.play(5).croupier('finish');
  expect(actsIn(game)[1]).toEqual({ winners: ['p2'], gain: 70 });
  expect(audit('TEST', game.changes).fault).toBeNull();
});

test.each([
  ['quits', (game) => game.must('p1', { type: 'quit' })],
  ['is removed', (game) => game.croupier({ type: 'remove', player: 'p1' })],
])('an act’s winner who %s in the interval has still won it', (_, leave) => {
  const game = new Game({ draws: 4, acts: 2 }).play(7, ['p1', '7', 2], ['p2', 'rouge', 5]);
  leave(game);
  expect(actsIn(game)).toEqual([{ winners: ['p1'], gain: 70 }]);
  game.play(7, ['p2', 'rouge', 5]).croupier('finish', 'rematch');
  expect(game.table.games[0].acts.map(({ winners }) => winners[0].player)).toEqual(['p1', 'p2']);
  expect(audit('TEST', game.changes).fault).toBeNull();
});

test('somebody who comes back in the interval does not take the act from its winner', () => {
  const game = new Game({ draws: 6, acts: 2 }).play(7, ['p1', '7', 2], ['p2', 'rouge', 5]);
  const { name } = game.table.players[0];
  game.must('p1', { type: 'quit' }).play(1).play(1);
  game.must('room', { type: 'join', name, former: 'p1' });
  expect(game.table.players.map(({ chips }) => chips)).toContain(170);
  expect(actsIn(game)).toEqual([{ winners: ['p2'], gain: 5 }]);
});

test('the automatic croupier leaves an interval, which a pause holds', () => {
  const game = new Game({ draws: 4, acts: 2, wheel: 'virtual' }).croupier('open');
  game.runUntil(({ actIsOver }) => actIsOver);
  const settledAt = game.now;
  game.croupier('pause').now += 60_000;
  game.croupier('resume').runUntil(({ act }) => act === 2);
  expect(game.now - settledAt).toBe(60_000 + RESULT_MS + INTERVAL_MS);
});

test('with a human croupier, the interval waits for a zero’s choices only while they are open', () => {
  const game = new Game({ draws: 5, acts: 2, croupier: 'human' });
  game.play(1).play(0, ['p1', '17', 4]);
  expect(intervalAt(game.table) - game.table.resultAt).toBe(CHOICE_MS);
  game.must('p1', { type: 'choose', bet: '17', choice: 'half' });
  expect(intervalAt(game.table) - game.table.resultAt).toBe(RESULT_MS);
});

test('a slow croupier’s last three still begin an act', () => {
  const game = new Game({ minutes: 30, acts: 2 }).play(1);
  game.now += 29 * 60_000;
  expect(lengthsOf(game.play(1))).toEqual({ lengths: [1, 1], lastThreeIn: 2 });
  expect(audit('TEST', game.changes).fault).toBeNull();
});

test.each([{ minutes: null }, { draws: 4 }, { stand: true }])('three acts do not fit %j', (settings) => {
  expect(checkOpening({ acts: 3, ...settings }).code).toBe('invalid');
});

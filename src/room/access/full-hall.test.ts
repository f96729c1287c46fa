import { expect, test } from 'vitest';
import { POSITIONS } from '../../rules/positions.ts';
import { MAX_SPECTATORS } from '../../table/gallery/commands.ts';
import { MAX_IN_HALL, MAX_TABLES, RANGES } from '../../table/settings.ts';
import { Attendance } from '../feed/attendance.ts';
import { FakeClock } from '../testing/fake-clock.ts';
import { seatThree, testHouse } from '../testing/test-house.ts';
import { bytesOf, LogBudget } from './log-budget.ts';

const DRAW = ['launch', 'close', { type: 'result', number: 17 }];

/** The log's entries, as stored, for the seating and for a draw in which all place `bets` and say that they are ready. */
async function fullHall(bets) {
  const { house, store } = testHouse();
  const { code, seats, send, croupier } = await seatThree(house, { wheel: 'real', tables: MAX_TABLES });
  while (seats.length < MAX_IN_HALL) seats.push((await house.join(code, { name: `Marie-Ève ${seats.length}` })).token);
  const seating = [...store.logs.get(code)];
  await croupier('open');
  const turns = [...POSITIONS.slice(100, 100 + bets).map(({ id }) => ({ type: 'bet', bet: id })), { type: 'ready' }];
  for (const [turn, command] of turns.entries()) {
    // As long as a page's.
    const id = String(turn).padStart(16, '0');
    await Promise.all(seats.map((token) => send(token, { ...command, id, round: 1, stake: 1 })));
  }
  await croupier(...DRAW);
  return { seating, draw: store.logs.get(code).slice(seating.length) };
}

test.each([
  [5, RANGES.drawSeconds[0]],
  [10, 45],
])(
  'a full hall places %i bets each in draws of %i s for four hours, within the log’s limits',
  async (bets, seconds) => {
    const { seating, draw } = await fullHall(bets);
    expect(draw).toHaveLength(MAX_IN_HALL * (bets + 1) + 4);
    const budget = new LogBudget({});
    for (const entry of seating) budget.record(entry, bytesOf(entry));
    // Late in the game, the version and the time have more digits.
    const sizes = draw.map((entry) => bytesOf({ ...entry, version: 1e6, time: 1e7 }));
    for (let played = 0; played < 4 * 3_600; played += seconds) {
      for (const [index, entry] of draw.entries()) budget.record(entry, sizes[index]);
    }
    expect([budget.unlessGameIsFull(), budget.unlessSpent('p240')]).toEqual([undefined, undefined]);
  },
);

test('a full gallery does not give away the place of somebody who watches the final', async () => {
  const { house, clock } = testHouse();
  const { code, send, seats, croupier, view } = await seatThree(house);
  const { token } = await house.join(code, { name: 'Dan' });
  await croupier('open');
  for (const each of [...seats.slice(1), token]) await send(each, { type: 'bet', round: 1, bet: 'rouge', stake: 1 });
  await croupier(...DRAW, 'finish', { type: 'final', seats: 3 });
  for (let wait = 0; wait < 3; wait += 1) await clock.advance(30_000).then(view);
  await Promise.all(Array.from({ length: MAX_SPECTATORS - 1 }, () => house.watch(code, {})));
  expect((await house.watch(code, {})).code).toBe('gallery-full');
  expect((await view()).gallery[0].id).toBe('p1');
});

test('what a server tells the others of a full hall and a long queue fits in PostgreSQL’s notification', () => {
  const attendance = new Attendance(new FakeClock());
  // The longest ids: those of spectators who came late in the longest log.
  const ids = Array.from({ length: MAX_IN_HALL + MAX_SPECTATORS }, (_, index) => `s${2_000_000 + index}`);
  const [players, queue] = [ids.slice(0, MAX_IN_HALL), ids.slice(MAX_IN_HALL)];
  attendance.count({ members: players.slice(1) }, 1);
  attendance.count({ members: queue, watching: true }, 1);
  attendance.heardFrom(players[0]);
  const count = attendance.here(players, queue);
  expect([...count.connected, ...count.heard]).toEqual(expect.arrayContaining([...players, queue[0]]));
  const reactions = queue.slice(0, 20).map((member) => ({ member, reaction: 'bravo' }));
  const update = { now: 14_400_000.123456, version: 2_500_000, ...count, reactions };
  expect(JSON.stringify(['ABCDEF', update]).length).toBeLessThan(7_500);
});

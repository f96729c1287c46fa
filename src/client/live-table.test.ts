import { expect, test } from 'vitest';
import { Session } from '../room/feed/session.ts';
import { seatThree, testHouse } from '../room/testing/test-house.ts';
import { LiveTable } from './live-table.ts';

/** A screen whose lines can hold back what it sends, or lose what it is sent. */
async function screenAtTable() {
  const { house, clock } = testHouse();
  const table = await seatThree(house);
  const lines = [];
  function dial({ onMessage }) {
    const line = { deaf: false, held: undefined, release: () => line.held.map((json) => session.receive(json)) };
    const session = new Session(house, table.code, { send: (json) => line.deaf || onMessage(json), close() {} });
    lines.push(line);
    return { send: (json) => (line.held ? line.held.push(json) : session.receive(json)), close() {} };
  }
  let ids = 0;
  const live = new LiveTable({ dial, clock, newId: () => `id${++ids}`, onChange() {} });
  live.connect();
  await clock.advance(100);
  return { ...table, clock, live, firstLine: lines[0] };
}

const BET = { type: 'bet', round: 1, bet: '17', stake: 5 };

test('a step whose answer was lost is not reported as refused', async () => {
  const { live, firstLine, clock, croupierToken } = await screenAtTable();
  firstLine.deaf = true;
  const told = live.send({ type: 'open' }, croupierToken);
  await clock.advance(5_000);
  expect([await told, live.table.round]).toEqual([undefined, 1]);
});

test('a step that never arrived is refused once the table has moved on', async () => {
  const { live, firstLine, clock, croupier, croupierToken } = await screenAtTable();
  firstLine.held = [];
  firstLine.deaf = true;
  const told = live.send({ type: 'void' }, croupierToken);
  await croupier('open');
  await clock.advance(5_000);
  expect([(await told).code, live.table.phase]).toEqual(['wrong-phase', 'betting']);
});

test('a refused bet stays refused when its first copy arrives late', async () => {
  const { live, firstLine, clock, croupier, seats, view } = await screenAtTable();
  await croupier('open', 'pause');
  await clock.advance(100);
  firstLine.held = [];
  const told = live.send(BET, seats[0]);
  await clock.advance(5_000);
  expect((await told).code).toBe('paused');
  await croupier('resume');
  firstLine.release();
  await clock.advance(100);
  expect((await view()).bets).toEqual([]);
});

test('a late bet does not land in the same round of a rematch', async () => {
  const { live, firstLine, clock, croupier, seats, view } = await screenAtTable();
  await croupier('open');
  firstLine.held = [];
  const told = live.send(BET, seats[0]);
  await croupier('finish', 'rematch', 'open');
  firstLine.release();
  await clock.advance(100);
  expect([(await told)?.code, (await view()).bets]).toEqual(['wrong-phase', []]);
});

test('a refusal is not told before the answer to an earlier command', async () => {
  const { live, firstLine, clock, seats } = await screenAtTable();
  const told = [];
  firstLine.deaf = true;
  void live.send(BET, seats[0]).then(() => told.push('bet'));
  await clock.advance(100);
  firstLine.deaf = false;
  void live.send({ type: 'undo', round: 1 }, seats[0]).then(() => told.push('undo'));
  await clock.advance(2_000);
  expect(told).toEqual(['bet', 'undo']);
});

import { expect, test } from 'vitest';
import { Session } from '../room/feed/session.ts';
import { seatThree, testHouse } from '../room/testing/test-house.ts';
import { LiveTable } from './live-table.ts';

/** A screen whose channels can hold back what it sends, or lose what it is sent. */
async function screenAtTable() {
  const { house, clock } = testHouse();
  const table = await seatThree(house);
  const channels = [];
  function dial({ onMessage }) {
    const channel = { deaf: false, held: undefined, release: () => channel.held.map((json) => session.receive(json)) };
    const send = (json) => channel.deaf || onMessage(json);
    const session = new Session(house, table.code, { send, close() {} }, { feed: true });
    channels.push(channel);
    return { send: (json) => (channel.held ? channel.held.push(json) : session.receive(json)), close() {} };
  }
  let ids = 0;
  const live = new LiveTable({ dial, clock, newId: () => `id${++ids}`, onChange() {} });
  live.connect();
  await clock.advance(100);
  return { ...table, clock, live, firstChannel: channels[0] };
}

const BET = { type: 'bet', round: 1, bet: '17', stake: 5 };

test('a step whose answer was lost is not reported as refused', async () => {
  const { live, firstChannel, clock, croupierToken } = await screenAtTable();
  firstChannel.deaf = true;
  const told = live.send({ type: 'open' }, croupierToken);
  await clock.advance(5_000);
  expect([await told, live.table.round]).toEqual([undefined, 1]);
});

test('a step that never arrived is refused once the table has moved on', async () => {
  const { live, firstChannel, clock, croupier, croupierToken } = await screenAtTable();
  firstChannel.held = [];
  firstChannel.deaf = true;
  const told = live.send({ type: 'void' }, croupierToken);
  await croupier('open');
  await clock.advance(5_000);
  expect([(await told).code, live.table.phase]).toEqual(['wrong-phase', 'betting']);
});

test('a refused bet stays refused when its first copy arrives late', async () => {
  const { live, firstChannel, clock, croupier, seats, view } = await screenAtTable();
  await croupier('open', 'pause');
  await clock.advance(100);
  firstChannel.held = [];
  const told = live.send(BET, seats[0]);
  await clock.advance(5_000);
  expect((await told).code).toBe('paused');
  await croupier('resume');
  firstChannel.release();
  await clock.advance(100);
  expect((await view()).bets).toEqual([]);
});

test('a late bet does not land in the same round of a rematch', async () => {
  const { live, firstChannel, clock, croupier, seats, view } = await screenAtTable();
  await croupier('open');
  firstChannel.held = [];
  const told = live.send(BET, seats[0]);
  await croupier('finish', 'rematch', 'open');
  firstChannel.release();
  await clock.advance(100);
  expect([(await told)?.code, (await view()).bets]).toEqual(['wrong-phase', []]);
});

test('a refusal is not told before the answer to an earlier command', async () => {
  const { live, firstChannel, clock, seats } = await screenAtTable();
  const told = [];
  firstChannel.deaf = true;
  void live.send(BET, seats[0]).then(() => told.push('bet'));
  await clock.advance(100);
  firstChannel.deaf = false;
  void live.send({ type: 'undo', round: 1 }, seats[0]).then(() => told.push('undo'));
  await clock.advance(2_000);
  expect(told).toEqual(['bet', 'undo']);
});

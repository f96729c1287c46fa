import { expect, test, vi } from 'vitest';
import { POSITIONS } from '../../rules/positions.ts';
import { Session } from '../feed/session.ts';
import { IDLE_MS } from '../running/room.ts';
import { settle } from '../testing/fake-clock.ts';
import { seatThree, testHouse } from '../testing/test-house.ts';
import { ROWS_PAID } from './weight.ts';

const [HERE, ELSEWHERE] = ['192.0.2.1', '192.0.2.2'];
const HALL = { tables: 20, bots: 240 };
const times = (count, act) => Promise.all(Array.from({ length: count }, (_, index) => act(index)));
const use = async (house, code, address) => (await house.admit(code, { address, tokens: [], isOwner: false }))?.code;
const outcome = ({ code, message }) => (message ? code : 'done');

function tally(answers) {
  const counts = {};
  for (const each of answers) counts[each] = (counts[each] ?? 0) + 1;
  return counts;
}

test('one address opens a few halls of bots at once, and 30 tables of them every minute', async () => {
  const { house, clock } = testHouse();
  expect(tally((await times(499, () => house.open(HALL, HERE))).map(outcome))).toEqual({
    done: 8,
    'rate-limited': 491,
  });
  for (let minute = 0; minute < 8; minute += 1) {
    const opened = await times(30, () => house.open({ bots: 12 }, ELSEWHERE));
    expect(tally(await Promise.all(opened.map(({ code }) => use(house, code, ELSEWHERE))))).toEqual({ undefined: 30 });
    await clock.advance(60_000);
  }
});

test('bots are shared between addresses, and tables without any are still served', async () => {
  const { house, clock } = testHouse({ limits: { botsInMemory: 96 } });
  const tables = await times(12, () => house.open({ bots: 12 }));
  const useAll = async (addressAt) =>
    tally(await times(12, (index) => use(house, tables[index].code, addressAt(index))));
  expect(await useAll(() => HERE)).toEqual({ undefined: 3, 'server-full': 9 });
  expect(await house.open({ bots: 1 }, HERE)).toMatchObject({ code: 'server-full', retryAfter: 60 });
  expect(await useAll(String)).toEqual({ undefined: 6, 'server-full': 6 });
  expect(await use(house, (await house.open({}, HERE)).code, HERE)).toBeUndefined();
  await clock.advance(2 * IDLE_MS);
  expect([house.tablesInMemory, await useAll(() => HERE)]).toEqual([0, { undefined: 3, 'server-full': 9 }]);
});

test.each([
  [{ type: 'add-bots', count: 12 }, { botsInMemory: 48 }],
  [{ type: 'add-table' }, { tablesInMemory: 16 }],
])('%o counts as soon as it is sent', async (command, limits) => {
  const { house } = testHouse({ limits });
  const tables = await times(6, () => house.open({}));
  for (const { code } of tables) await use(house, code, HERE);
  const answers = await Promise.all(
    tables.map(({ code, croupierToken }) => house.command(code, croupierToken, { id: 'x', ...command }, HERE)),
  );
  expect(tally(answers.map(outcome))).toEqual({ done: 2, 'server-full': 4 });
});

test('the members of teams count, those of earlier games too', async () => {
  const { house, clock } = testHouse({ limits: { tablesInMemory: 10 } });
  const { croupierToken, send } = await seatThree(house);
  const members = Array.from({ length: 100 }, (_, index) => `Member ${index}`);
  const answers = [];
  for (let game = 0; game < 12; game += 1) {
    answers.push(outcome(await send(croupierToken, { type: 'team', player: 'p1', members })));
    for (const type of ['finish', 'rematch']) await send(croupierToken, { type });
    await clock.advance(1_000);
  }
  expect(answers.slice(-2)).toEqual(['done', 'server-full']);
});

test('stakes still count once they are settled, since a table keeps its last two draws', async () => {
  const { house, clock } = testHouse({ limits: { tablesInMemory: 3 } });
  const { seats, send, croupier } = await seatThree(house, { wheel: 'real', chips: 1_000 });
  await croupier('open');
  for (const seat of seats) {
    await times(POSITIONS.length, (index) => send(seat, { type: 'bet', round: 1, bet: POSITIONS[index].id, stake: 1 }));
  }
  await croupier('launch', 'close', { type: 'result', number: 1 }, 'open');
  for (const seat of seats) await send(seat, { type: 'repeat', round: 2 });
  await croupier('launch', 'close', { type: 'result', number: 1 });
  await clock.advance(20_000);
  expect(outcome(await house.open({}))).toBe('server-full');
});

test('a story counts while it is kept, and one that does not fit is refused without being read again', async () => {
  const { house, clock, store } = testHouse({ limits: { tablesInMemory: 10 } });
  const [first, second] = [await seatThree(house), await seatThree(house)];
  for (let draw = 0; draw < 200; draw += 1) {
    for (const { croupier } of [first, second])
      await croupier('open', 'launch', 'close', { type: 'result', number: 1 });
    await clock.advance(100);
  }
  expect((await house.story(first.code)).debrief.draws).toBe(200);
  await clock.advance(20_000);
  expect((await house.story(second.code)).code).toBe('server-full');
  const read = vi.spyOn(store, 'read');
  expect([(await house.story(second.code)).code, read.mock.calls]).toEqual(['server-full', []]);
  await second.croupier('open');

  await house.remove(first.code, first.croupierToken);
  expect((await house.story(second.code)).debrief.draws).toBe(200);
});

test('a full server lets no table grow, and its players bet and reconnect', async () => {
  const { house, clock } = testHouse({ limits: { tablesInMemory: 1 } });
  const { code, seats, send, croupier } = await seatThree(house, { wheel: 'real', chips: 1_000 });
  await croupier('open');
  const bets = await times(60, (index) =>
    send(seats[0], { type: 'bet', round: 1, bet: POSITIONS[index].id, stake: 1 }),
  );
  const sockets = await times(20, () => new Session(house, code, { send() {}, close() {} }).started);
  expect(tally(bets.map(outcome))).toEqual({ done: 50, 'server-full': 10 });
  expect(tally(sockets.map((refusal) => refusal?.code))).toEqual({ undefined: 16, 'server-full': 4 });
  expect([await house.watch(code, {}), await house.open({})].map(outcome)).toEqual(['server-full', 'server-full']);
  expect(await send(seats[1], { type: 'bet', round: 1, bet: '7', stake: 1 })).toHaveProperty('version');

  await times(300, () => send(seats[2], { type: 'undo', round: 1, seen: {} }));
  await clock.advance(20_000);
  expect(house.roomOf(code).ledger.answers.unsaved.size).toBe(ROWS_PAID);
});

test('a screen is not asked to send again what a full server refuses', async () => {
  const { house } = testHouse({ limits: { botsInMemory: 1 } });
  const { code, croupierToken } = await house.open({});
  const frames = [];
  const channel = { send: (json) => frames.push(JSON.parse(json)), close() {} };
  const session = new Session(house, code, channel, { feed: true, token: croupierToken });
  session.receive(JSON.stringify({ id: 'x', type: 'add-bots', count: 2 }));
  await settle();
  expect(frames.find(({ id }) => id === 'x')).toMatchObject({ status: 409, error: { code: 'server-full' } });
});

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
  const live = new LiveTable({ screen: 'phone', dial, clock, newId: () => `id${++ids}`, onChange() {} });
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
  expect([await told, live.view.round]).toEqual([undefined, 1]);
});

test('a step that never arrived is refused once the table has moved on', async () => {
  const { live, firstChannel, clock, croupier, croupierToken } = await screenAtTable();
  firstChannel.held = [];
  firstChannel.deaf = true;
  const told = live.send({ type: 'void' }, croupierToken);
  await croupier('open');
  await clock.advance(5_000);
  expect([(await told).code, live.view.phase]).toEqual(['wrong-phase', 'betting']);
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

/** A browser, whose pages share what is kept. A page may lose what it sends, or what it is sent. */
async function browserAtTable() {
  const { house, clock } = testHouse();
  const table = await seatThree(house);
  await table.croupier('open');
  const stored = new Map();
  const kept = {
    list: () => [...stored.values()],
    add: (given) => stored.set(given.id, given),
    remove: (id) => stored.delete(id),
  };
  let ids = 0;
  async function openPage(tokens) {
    const page = { loses: null };
    function dial({ onMessage, onClose }) {
      page.dropSocket = onClose;
      const send = (json) => page.loses === 'answers' || onMessage(json);
      const session = new Session(house, table.code, { send, close() {} }, { feed: true });
      return { send: (json) => page.loses === 'commands' || session.receive(json), close: () => session.end() };
    }
    page.live = new LiveTable({ screen: 'phone', dial, clock, kept, newId: () => `id${++ids}`, onChange() {} });
    page.live.connect();
    page.live.identify({ tokens });
    await clock.advance(2_000);
    page.told = () => Promise.all(page.live.takeRestored().map(async ({ answer }) => (await answer)?.code ?? 'done'));
    return page;
  }
  /** Gives each `[command, token]` on a page that is then closed. */
  async function leaveUnanswered(loses, ...given) {
    const page = await openPage([...new Set(given.map(([, token]) => token))]);
    page.loses = loses;
    for (const [command, token] of given) void page.live.send(command, token);
    await clock.advance(100);
    page.live.close();
  }
  const stakes = async () => (await table.view()).bets.map(({ player, bet, stake }) => `${player} ${stake}@${bet}`);
  return { ...table, clock, stored, openPage, leaveUnanswered, stakes };
}

test.each(['commands', 'answers'])(
  'after a reload, lost %s end in each command applied once, in order',
  async (lost) => {
    const { openPage, leaveUnanswered, stakes, stored, seats } = await browserAtTable();
    const [ada, bob] = seats;
    await leaveUnanswered(
      lost,
      [BET, ada],
      [BET, bob],
      [{ type: 'undo', round: 1 }, ada],
      [{ ...BET, bet: '20' }, ada],
    );
    const page = await openPage([ada, bob]);
    expect(await page.told()).toEqual(['done', 'done', 'done', 'done']);
    expect([await stakes(), stored.size]).toEqual([['p2 5@17', 'p1 5@20'], 0]);
  },
);

test.each([
  ['commands', ['launch', 'close', { type: 'result', number: 1 }, 'open'], 'bets-closed'],
  ['commands', ['finish', 'rematch', 'open'], 'wrong-phase'],
  ['answers', ['launch', 'close', { type: 'result', number: 1 }, 'open'], 'done'],
])('with lost %s, a kept bet stays out of a later draw, and its true fate is told', async (lost, steps, fate) => {
  const { openPage, leaveUnanswered, stakes, croupier, seats } = await browserAtTable();
  await leaveUnanswered(lost, [BET, seats[0]]);
  await croupier(...steps);
  const page = await openPage([seats[0]]);
  expect([await page.told(), await stakes()]).toEqual([[fate], []]);
});

test('a bet that two tabs send is placed once, and a tab without its token leaves it alone', async () => {
  const { openPage, stakes, clock, seats } = await browserAtTable();
  const first = await openPage([seats[0]]);
  first.loses = 'commands';
  const told = first.live.send(BET, seats[0]);
  await openPage([seats[1]]);
  expect(await stakes()).toEqual([]);
  await openPage([seats[0]]);
  expect(await stakes()).toEqual(['p1 5@17']);
  first.loses = null;
  first.dropSocket();
  await clock.advance(5_000);
  expect([await told, await stakes()]).toEqual([undefined, ['p1 5@17']]);
});

test('a croupier’s step does not outlive its page', async () => {
  const { openPage, leaveUnanswered, stakes, view, seats, croupierToken } = await browserAtTable();
  await leaveUnanswered('commands', [{ type: 'launch' }, croupierToken], [BET, seats[0]]);
  await openPage([croupierToken, seats[0]]);
  expect([(await view()).phase, await stakes()]).toEqual(['betting', ['p1 5@17']]);
});

test('a screen that the server turns away knows why, until it is let in', async () => {
  const { house, clock } = testHouse();
  const { code } = await seatThree(house);
  let error = { code: 'server-full' };
  function dial({ onMessage, onClose }) {
    if (error) {
      clock.after(1, () => onMessage(JSON.stringify({ type: 'refused', id: null, status: 503, error })));
      return { send() {}, close: clock.after(2, onClose) };
    }
    const session = new Session(house, code, { send: onMessage, close() {} }, { feed: true });
    return { send: (json) => session.receive(json), close() {} };
  }
  const live = new LiveTable({ screen: 'phone', dial, clock, newId: () => '', onChange() {} });
  live.connect();
  await clock.advance(3_000);
  expect(live.obstacle).toEqual({ code: 'server-full' });
  error = null;
  await clock.advance(3_000);
  expect([live.online, live.obstacle]).toEqual([true, undefined]);
});

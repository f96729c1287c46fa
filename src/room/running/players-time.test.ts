import { describe, expect, test, vi } from 'vitest';
import { audit } from '../../analysis/audit/audit.ts';
import { CHOICE_MS, DROP_MS, HOLD_MS } from '../../table/ritual/timing.ts';
import { GRACE_MS } from '../feed/attendance.ts';
import { Session } from '../feed/session.ts';
import { FakeClock, settle } from '../testing/fake-clock.ts';
import { seatThree, testHouse } from '../testing/test-house.ts';

const READY = { type: 'ready', round: 1 };
const BET = { type: 'bet', round: 1, bet: '17', stake: 5 };

async function connect(house, code, token, watching = false) {
  const frames = [];
  const session = new Session(house, code, { send: (json) => frames.push(JSON.parse(json)), close() {} });
  session.receive(JSON.stringify({ type: 'hello', tokens: [token], watching }));
  await settle();
  return { frames, leave: () => session.end() };
}

describe('somebody seen a moment ago', () => {
  test('is waited for, and then no longer', async () => {
    const { house, clock } = testHouse();
    const { code, seats, send, croupier, view } = await seatThree(house, { drawSeconds: 180 });
    const phone = await connect(house, code, seats[2]);
    await croupier('open');
    for (const token of seats.slice(0, 2)) await send(token, READY);
    phone.leave();
    await clock.advance(GRACE_MS - 1_000);
    expect((await view()).phase).toBe('betting');
    await clock.advance(6_000);
    expect((await view()).phase).toBe('closed');
  });

  test('includes every player, after a restart', async () => {
    const first = testHouse();
    const { code, seats, send, croupier } = await seatThree(first.house, {});
    await croupier('open');
    await send(seats[0], READY);
    const { house, clock } = testHouse({ store: first.store });
    await connect(house, code, seats[0]);
    await clock.advance(10_000);
    expect((await house.view(code)).phase).toBe('betting');
  });
});

describe('phones have 20 s on their countdown to come back', () => {
  /** Bets close in 3.6 s, and everybody has said that they are ready. */
  async function nearTheClose() {
    const first = testHouse();
    const table = await seatThree(first.house, {});
    await table.croupier('open');
    await first.clock.advance(24_900);
    for (const token of table.seats) await table.send(token, READY);
    return { ...first, ...table };
  }

  async function expectTimeToBet({ house, clock, code, seats }) {
    await house.view(code);
    await clock.advance(HOLD_MS + 1_500);
    expect(await house.command(code, seats[0], { id: 'late', ...BET })).toHaveProperty('version');
    await clock.advance(1_500);
    expect((await house.view(code)).phase).toBe('closed');
    expect(audit(code, (await house.record(code)).changes).fault).toBeNull();
  }

  test('after a restart', async () => {
    const table = await nearTheClose();
    await expectTimeToBet({ ...table, ...testHouse({ store: table.store }) });
  });

  test('after a closed lid', async () => {
    const table = await nearTheClose();
    table.clock.time += 60_000;
    await expectTimeToBet(table);
  });

  test('after a failed save', async () => {
    const table = await nearTheClose();
    vi.spyOn(table.store, 'append').mockRejectedValueOnce(new Error('The disk is full.'));
    expect((await table.send(table.seats[1], BET)).code).toBe('storage-failed');
    await expectTimeToBet(table);
  });

  test('and choose after a zero', async () => {
    const { code, seats, send, clock, numbers, store, view } = await nearTheClose();
    numbers.push(0);
    await send(seats[0], BET);
    await clock.advance(3_600 + DROP_MS + CHOICE_MS - 2_000);
    await send(seats[1], { type: 'quit' });
    expect((await view()).choices).toHaveLength(1);
    const next = testHouse({ store });
    await next.house.view(code);
    await next.clock.advance(HOLD_MS);
    const choice = { id: 'late', type: 'choose', round: 1, bet: '17', choice: 'half' };
    expect(await next.house.command(code, seats[0], choice)).toHaveProperty('version');
  });
});

test('a freed seat goes to the first in the queue who is there, and the others keep their places', async () => {
  const { house, clock } = testHouse();
  const { code, send, croupier, view } = await seatThree(house, { wheel: 'real', bots: 9 });
  const fans = [];
  for (const name of ['Eve', 'Fay']) {
    fans.push(await house.watch(code, {}));
    await send(fans.at(-1).token, { type: 'queue', name });
  }
  await connect(house, code, fans[1].token, true);
  await clock.advance(61_000);
  await croupier({ type: 'remove', player: 'p1' }, { type: 'remove', player: 'p2' });
  const names = async () => (await view()).players.slice(10).map(({ name }) => name);
  expect([await names(), (await view()).queue]).toEqual([['Fay'], [fans[0].spectatorId]]);

  await connect(house, code, fans[0].token, true);
  await clock.advance(100);
  expect(await names()).toEqual(['Fay', 'Eve']);
  expect(audit(code, (await house.record(code)).changes).fault).toBeNull();
});

describe('time in which nobody could bet is not counted:', () => {
  test('a frozen server, whose screens are told the time again', async () => {
    const { house, clock } = testHouse();
    const { code, seats, send, croupier, state } = await seatThree(house, {});
    const { frames } = await connect(house, code, seats[0]);
    await croupier('open');
    await send(seats[0], READY);
    await clock.advance(2_000);
    clock.time += 600_000;
    await clock.advance(5_000);
    expect(await state()).toMatchObject({ phase: 'betting', closesAt: 28_500, now: 7_000 });
    expect(frames).toContainEqual({ type: 'pong', now: 2_000 });
  });

  test('a store that is silent for 16 s', async () => {
    const { house, clock, store } = testHouse();
    const { code, seats, send, croupier, state } = await seatThree(house, {});
    const { frames } = await connect(house, code, seats[0]);
    await croupier('open');
    const append = store.append.bind(store);
    vi.spyOn(store, 'append').mockImplementationOnce(
      (...args) => new Promise((resolve) => clock.after(16_000, () => resolve(append(...args)))),
    );
    void send(seats[0], BET);
    await clock.advance(17_000);
    expect(await state()).toMatchObject({ now: 2_000, bets: [{ stake: 5 }] });
    expect(frames.flatMap(({ saving }) => saving ?? [])).toEqual([true, false, true]);
  });

  test('a silent poll, on a server that had nothing to save', async () => {
    const peers = { follow: vi.fn(() => () => {}), tell() {} };
    const { house, clock } = testHouse({ peers });
    const { state } = await seatThree(house, {});
    const [[, follower]] = peers.follow.mock.calls;
    follower.onPoll();
    await clock.advance(16_000);
    follower.onHead(4);
    expect((await state()).now).toBe(1_000);
  });
});

describe('of two servers, one that thaws', () => {
  async function twoServers() {
    const peers = { follow: () => () => {}, tell() {} };
    const awake = testHouse({ peers });
    const frozen = testHouse({ peers, store: awake.store, clock: new FakeClock() });
    const table = await seatThree(awake.house, {});
    await frozen.house.view(table.code);
    await awake.clock.advance(50_000);
    frozen.clock.time += 50_000;
    return { ...table, awake, frozen };
  }

  test('does not close the other’s draw', async () => {
    const { frozen, code, croupier } = await twoServers();
    await croupier('open');
    frozen.clock.time += 50_000;
    await frozen.clock.advance(1_000);
    expect((await frozen.house.view(code)).phase).toBe('betting');
  });

  test('does not open a draw that the other finds already over', async () => {
    const { frozen, code, croupierToken, state } = await twoServers();
    await frozen.house.command(code, croupierToken, { id: 'first', type: 'open' });
    expect(await state()).toMatchObject({ phase: 'betting', closesAt: 28_500, now: 0 });
  });
});

test('a server that was ahead does not cut short a draw that opens just as it speaks', async () => {
  let follower = null;
  const peers = {
    follow(_, given) {
      follower = given;
      return () => {};
    },
    tell() {},
  };
  const { house, store, clock } = testHouse({ peers });
  const table = await seatThree(house, {});
  const { version, now } = await table.state();
  const append = store.append.bind(store);
  store.append = (...written) => {
    follower.onUpdate('other', { version, now: now + 60_000, connected: [], heard: [], watching: 0, reactions: [] });
    return append(...written);
  };
  await table.croupier('open');
  await clock.advance(1_000);
  expect((await table.state()).phase).toBe('betting');
});

import { expect, test, vi } from 'vitest';
import { DROP_MS } from '../../table/ritual/timing.ts';
import { Session } from '../feed/session.ts';
import { MemoryStore } from '../storage/memory-store.ts';
import { FakeClock, settle } from '../testing/fake-clock.ts';
import { seatThree, testHouse } from '../testing/test-house.ts';
import { IDLE_MS } from './room.ts';
import { PAGE_ENTRIES } from './table-log.ts';

const BET = { id: 'once', type: 'bet', round: 1, bet: '17', stake: 5 };

function listen(house, code) {
  const frames = [];
  const session = new Session(house, code, { send: (json) => frames.push(JSON.parse(json)), close() {} });
  return { frames, session };
}

/** Another server on the same store, `downMs` later. */
function restart({ store, clock }, downMs) {
  const later = new FakeClock();
  later.dateOffset = clock.date() + downMs;
  return testHouse({ store, clock: later });
}

test('nothing is acknowledged or shown before it is saved', async () => {
  const { house, store, clock } = testHouse();
  const { code, seats, send, croupier } = await seatThree(house);
  await croupier('open');
  const { frames } = listen(house, code);
  await clock.advance(100);
  frames.length = 0;

  let finishWrite = () => {};
  vi.spyOn(store, 'append').mockImplementationOnce(async (...args) => {
    await new Promise((resolve) => {
      finishWrite = resolve;
    });
    return MemoryStore.prototype.append.apply(store, args);
  });
  const answered = vi.fn();
  void send(seats[0], BET).then(answered);
  await clock.advance(1_000);
  expect([answered.mock.calls, frames]).toEqual([[], []]);

  finishWrite();
  await clock.advance(100);
  expect(answered).toHaveBeenCalledWith({ version: 6 });
  expect(frames).toMatchObject([{ type: 'changes', changes: [{ version: 6, events: [{ type: 'placed' }] }] }]);
});

test('an id applies once per sender, also in one batch and after a restart; a refusal is not remembered', async () => {
  const first = testHouse();
  const { code, seats, send, croupier } = await seatThree(first.house);
  expect((await send(seats[0], BET)).code).toBe('bets-closed');
  await croupier('open');
  const answers = await Promise.all([seats[1], seats[0], seats[0]].map((token) => send(token, BET)));
  expect(answers).toEqual([{ version: 6 }, { version: 7 }, { version: 7 }]);

  const { house } = restart(first, 0);
  expect(await house.command(code, seats[0], BET)).toEqual({ version: 7 });
  expect((await house.view(code)).players.map(({ chips }) => chips)).toEqual([95, 95, 100]);
});

test('a log of several pieces loads whole, and nothing of it shows while a piece cannot be read', async () => {
  const first = testHouse({ limits: { commandsPerSeat: { perSecond: 1, burst: 3 * PAGE_ENTRIES } } });
  const { code, seats, send, croupier, view } = await seatThree(first.house);
  await croupier('open');
  for (let count = 0; count < 2 * PAGE_ENTRIES; count += 1) await send(seats[1], { type: 'ready', round: 1 });
  const accepted = await send(seats[0], BET);

  const { house, store } = restart(first, 0);
  const read = store.read.bind(store);
  vi.spyOn(store, 'read').mockImplementationOnce(read).mockRejectedValueOnce(new Error('The disk is away.'));
  expect((await house.view(code)).code).toBe('storage-failed');
  expect(await house.command(code, seats[0], BET)).toEqual(accepted);
  expect(await house.view(code)).toEqual(await view());
});

test('a late copy of a screen’s refused command is refused too, in its batch or a later one', async () => {
  const { house } = testHouse();
  const { seats, send, croupierToken, view } = await seatThree(house);
  const bet = () => send(seats[0], { ...BET, seen: { restarts: 0 } });
  // The first job keeps the room busy, so that the next three share a batch.
  const [, first, , second] = await Promise.all([view(), bet(), send(croupierToken, { type: 'open' }), bet()]);
  expect([first, second, await bet()].map(({ code }) => code)).toEqual(Array(3).fill('bets-closed'));
  expect(await view()).toMatchObject({ phase: 'betting', bets: [] });
});

test('a double tap on Join takes one seat', async () => {
  const { house } = testHouse();
  const { code } = await house.open({});
  const tap = () => house.join(code, { name: 'Léa', secret: 'abc' });
  const [first, second] = await Promise.all([tap(), tap()]);
  expect(second).toEqual(first);
  expect((await house.join(code, { name: ' LÉA ' })).code).toBe('name-taken');
  expect((await house.view(code)).players).toHaveLength(1);
});

test('a restart keeps the number that was drawn, and the draw completes', async () => {
  const first = testHouse();
  const { code, seats, send, croupier } = await seatThree(first.house, { croupier: 'human' });
  await croupier('open');
  await send(seats[0], BET);
  first.numbers.push(17);
  await croupier('launch', 'close');

  const { house, numbers } = restart(first, DROP_MS);
  numbers.push(4);
  expect(await house.view(code)).toMatchObject({ phase: 'result', history: [17], players: [{ chips: 275 }, {}, {}] });
});

test('downtime is taken neither from the clock nor from the betting time', async () => {
  const first = testHouse();
  const { code, croupier } = await seatThree(first.house, {});
  await croupier('open');
  const { house, clock } = restart(first, 3_600_000);
  expect(await house.view(code)).toMatchObject({ phase: 'betting', paused: false, timeLeftMs: 45 * 60_000 });
  await clock.advance(28_000);
  expect((await house.view(code)).phase).toBe('spinning');
  await clock.advance(500);
  expect((await house.view(code)).phase).toBe('closed');
});

test('a table that nobody uses stops and leaves memory, and comes back on demand', async () => {
  const { house, clock } = testHouse();
  const { code, croupier, view } = await seatThree(house, {});
  await croupier('open');
  const { session } = listen(house, code);
  await clock.advance(3 * IDLE_MS);
  expect(house.tablesInMemory).toBe(1);
  session.end();
  await clock.advance(60 * IDLE_MS);
  expect([house.tablesInMemory, clock.timers.length]).toEqual([0, 0]);
  const { round, paused, timeLeftMs } = await view();
  expect([round, paused]).toEqual([6, false]);
  expect(timeLeftMs).toBeGreaterThan(40 * 60_000);
});

test('a write whose reply is lost gets a 503, and applies once when sent again', async () => {
  const { house, store } = testHouse();
  const { seats, send, croupier, view } = await seatThree(house);
  await croupier('open');
  vi.spyOn(store, 'append').mockImplementationOnce(async (...args) => {
    await MemoryStore.prototype.append.apply(store, args);
    throw new Error('lost');
  });
  expect((await send(seats[0], BET)).code).toBe('storage-failed');
  expect(await send(seats[0], BET)).toEqual({ version: 6 });
  expect((await view()).players[0].chips).toBe(95);
});

test('no view, record or frame holds a token, its hash or a command id', async () => {
  const { house, clock } = testHouse();
  const { code, seats, send, croupier, view } = await seatThree(house);
  const { frames } = listen(house, code);
  await settle();
  await house.join(code, { name: 'Dan' });
  await croupier('open');
  await send(seats[0], BET);
  await clock.advance(100);
  const published = JSON.stringify([await view(), await house.record(code), frames]);
  expect(published).toContain('"placed"');
  expect(published).not.toMatch(/token|hash|once/i);
});

test('reactions reach only the screens that ask, from the gallery, at a limited rate, until turned off', async () => {
  const { house, clock } = testHouse();
  const { code, seats, croupier } = await seatThree(house);
  async function connect(greeting) {
    const { frames, session } = listen(house, code);
    const say = (frame) => session.receive(JSON.stringify(frame));
    say({ type: 'hello', ...greeting });
    await settle();
    return { say, of: (type) => frames.filter((frame) => frame.type === type) };
  }
  const stage = await connect({ tokens: [], reactions: true });
  const fan = await connect({ tokens: [(await house.watch(code, {})).token], watching: true });
  const player = await connect({ tokens: [seats[0]] });
  const shown = () => stage.of('reactions').flatMap(({ reactions }) => reactions.map(({ reaction }) => reaction));

  for (let count = 0; count < 10; count += 1) fan.say({ type: 'react', reaction: 'bravo' });
  fan.say({ type: 'react', reaction: '<b>' });
  player.say({ type: 'react', reaction: 'love' });
  await clock.advance(5_000);
  await croupier({ type: 'configure', reactions: false });
  fan.say({ type: 'react', reaction: 'wow' });
  await clock.advance(100);
  expect([shown(), player.of('reactions')]).toEqual([['bravo', 'bravo', 'bravo'], []]);
  expect([...fan.of('refused'), ...player.of('refused')].map(({ status }) => status)).toEqual([400, 403, 403]);
});

test('a late copy of a join does not seat again somebody who was removed', async () => {
  const { house } = testHouse();
  const { code, croupier, view } = await seatThree(house);
  const arrival = { name: 'Dan', secret: 'abc' };
  await croupier({ type: 'remove', player: (await house.join(code, arrival)).playerId });
  expect([(await house.join(code, arrival)).code, (await view()).players.length]).toEqual(['unauthorized', 3]);
});

test('players are told before spectators, and everybody gets every change in order', async () => {
  const { house, clock } = testHouse();
  const { code, seats, send, croupier } = await seatThree(house);
  const spectators = Array.from({ length: 300 }, () => listen(house, code));
  const player = listen(house, code);
  player.session.receive(JSON.stringify({ type: 'hello', tokens: [seats[0]] }));
  await clock.advance(1_000);
  const versions = ({ frames }) => frames.flatMap(({ changes = [] }) => changes.map(({ version }) => version));

  await croupier('open');
  while (versions(player).length === 0) await clock.advance(1);
  expect(spectators.filter((each) => versions(each).length > 0).length).toBeLessThan(100);
  // One of those still waiting takes a seat.
  spectators[0].session.receive(JSON.stringify({ type: 'hello', tokens: [seats[1]] }));
  await send(seats[0], BET);
  await clock.advance(1_000);
  expect(new Set([player, ...spectators].map((each) => versions(each).join()))).toEqual(new Set(['5,6']));
});

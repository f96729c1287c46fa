import { describe, expect, test, vi } from 'vitest';
import { audit } from '../../analysis/audit/audit.ts';
import { POSITIONS } from '../../rules/positions.ts';
import { Session } from '../feed/session.ts';
import { PAGE_ENTRIES } from '../running/table-log.ts';
import { settle } from '../testing/fake-clock.ts';
import { seatThree, testHouse } from '../testing/test-house.ts';
import { LIMITS } from './limits.ts';

const [HERE, ELSEWHERE] = ['192.0.2.1', '192.0.2.2'];
const UNHURRIED = { commandsPerSeat: { perSecond: 1, burst: 1e6 } };
const bet = (round, position = '7') => ({ type: 'bet', round, bet: position, stake: 1 });
const draw = (number) => ['launch', 'close', { type: 'result', number }];

async function tableWith(limits, settings = undefined) {
  const parts = testHouse({ limits: { ...UNHURRIED, ...limits } });
  const table = await seatThree(parts.house, settings);
  const fault = async () => audit(table.code, (await parts.house.record(table.code)).changes).fault;
  return { ...parts, ...table, fault };
}

/** The code of the first refusal. */
async function untilRefused(act) {
  for (let count = 0; count < 5_000; count += 1) {
    const { code } = await act(count);
    if (code) return code;
  }
}

describe('the log', () => {
  test('is not filled by spectators, who cannot even silence another', async () => {
    const spectatorBytes = { ...LIMITS.spectatorBytes, reserve: 5_000 };
    const { house, store, code, send, seats, croupier } = await tableWith({ entriesPerTable: 20, spectatorBytes });
    const [quiet, ...noisy] = await Promise.all(Array.from({ length: 10 }, () => house.watch(code, {})));
    await croupier('open');
    for (const { token } of noisy) {
      expect(await untilRefused(() => send(token, { type: 'unqueue' }))).toBe('too-many-commands');
    }
    expect(await send(quiet.token, { type: 'guess', round: 1, colour: 'noir' })).toHaveProperty('version');
    expect(await send(seats[0], bet(1))).toHaveProperty('version');

    const restarted = testHouse({ store, limits: { spectatorBytes } }).house;
    const resent = { id: 'late', type: 'unqueue', seen: { restarts: 0, again: true } };
    const { length } = store.logs.get(code);
    expect((await restarted.command(code, noisy[0].token, resent)).code).toBe('too-many-commands');
    expect(store.logs.get(code)).toHaveLength(length);
  });

  test('is not filled by a player, who can still clear, and play the next draw', async () => {
    const seatBytes = { assuredPerDraw: 1_000, mostPerDraw: 50_000, reserve: 10_000 };
    const { send, seats, croupier, fault } = await tableWith({ gameBytes: 10_000, seatBytes });
    await croupier('open');
    await send(seats[0], bet(1));
    const inTurn = (count) => send(seats[0], count % 2 ? { type: 'undo', round: 1 } : bet(1));
    expect(await untilRefused(inTurn)).toBe('too-many-commands');
    const answers = [await send(seats[0], { type: 'clear', round: 1 }), await send(seats[1], bet(1))];
    await croupier(...draw(5), 'open');
    expect([...answers, await send(seats[0], bet(2))].filter(({ code }) => code)).toEqual([]);
    expect(await fault()).toBeNull();
  });

  test('is bounded in bytes, and the gallery’s part fills alone', async () => {
    const { house, code, croupierToken, send, view } = await tableWith({ galleryBytes: 1_000, gameBytes: 3_000 });
    expect(await untilRefused(() => house.watch(code, {}))).toBe('log-full');
    expect((await view()).phase).toBe('lobby');
    expect(await untilRefused(() => send(croupierToken, { type: 'pause' }))).toBe('log-full');
    expect((await view()).phase).toBe('finished');
  });

  test('that a guest filled before there were budgets plays on, and is read a page at a time', async () => {
    const { store, code, send, seats, croupier } = await tableWith({});
    await croupier('open');
    for (let count = 0; count < 3 * PAGE_ENTRIES; count += 1) await send(seats[0], { type: 'ready', round: 1 });
    const seatBytes = { assuredPerDraw: 1_000, mostPerDraw: 1_000, reserve: 1_000 };
    const { house } = testHouse({ store, limits: { gameBytes: 10_000, seatBytes } });
    const read = vi.spyOn(store, 'read');
    expect(audit(code, (await house.record(code)).changes)).toMatchObject({ sound: true, changes: 605 });
    await house.story(code);
    expect(read.mock.calls.every(([, , enough]) => enough === PAGE_ENTRIES)).toBe(true);

    read.mockClear();
    expect(await house.command(code, seats[1], { id: 'next', ...bet(1) })).toEqual({ version: 606 });
    expect([(await house.story(code)).version, read.mock.calls]).toEqual([606, [[code, 605, PAGE_ENTRIES]]]);
  });
});

describe('the view stays small', () => {
  test('however often a long list is repeated', async () => {
    const { send, seats, croupier, view } = await tableWith({}, { wheel: 'real', chips: 1e6 });
    await croupier('open');
    for (const { id } of POSITIONS.slice(0, 100)) await send(seats[0], bet(1, id));
    await croupier(...draw(5), 'open');
    expect(await untilRefused(() => send(seats[0], { type: 'repeat', round: 2 }))).toBe('too-many-bets');
    expect(JSON.stringify(await view()).length).toBeLessThan(60_000);
  });

  test('however many come and go, and whoever has played is remembered', async () => {
    const { house, code, send, seats, croupier, view, fault } = await tableWith({});
    await croupier('open');
    await send(seats[0], bet(1));
    await croupier(...draw(5), 'open');
    await send(seats[0], { type: 'quit' });
    const ids = new Set();
    for (let count = 0; count < 520; count += 1) {
      const { token, playerId } = await house.join(code, { name: `N${count}` });
      ids.add(playerId);
      await send(token, { type: 'quit' });
    }
    await house.join(code, { name: 'Ada' }, seats[0]);
    const { departed, players } = await view();
    expect([ids.size, departed.length <= 50, players.at(-1).chips, await fault()]).toEqual([520, true, 99, null]);
  });

  test('because a table holds only so many games', async () => {
    const { croupier } = await tableWith({ gamesPerTable: 2 });
    await croupier('finish', 'rematch', 'finish');
    await expect(croupier('rematch')).rejects.toThrow('A table holds 2 games');
  });
});

test('the croupier seats somebody past every limit on newcomers', async () => {
  const joinBytes = { assuredPerDraw: 0, mostPerDraw: 0, reserve: 0 };
  const { house, code, croupierToken, store, croupier } = await tableWith({});
  await croupier({ type: 'remove', player: 'p1' });
  const strict = [{ joinsPerTable: 3 }, { joinBytes }, { arrivalsPerAddress: { perSecond: 1, burst: 0 } }];
  const refusals = [];
  for (const [index, limits] of strict.entries()) {
    const guarded = testHouse({ store, limits }).house;
    refusals.push((await guarded.join(code, { name: 'Eve' }, '', HERE)).code);
    expect(await guarded.join(code, { name: `N${index}` }, croupierToken, HERE)).toHaveProperty('playerId');
  }
  expect(refusals).toEqual(['too-many-joins', 'too-many-commands', 'rate-limited']);
  await croupier({ type: 'add-bots', count: 1 });
  expect((await house.view(code)).players).toHaveLength(6);
});

describe('one address', () => {
  test('has its share of the gallery, where those who left or are away make room', async () => {
    const { house, code, clock, send, view, fault } = await tableWith({ spectatorsPerAddress: 2 });
    const watch = (name, address = HERE) => house.watch(code, { name }, address);
    const [first, , third] = await Promise.all(['A', 'B', 'C'].map((name) => watch(name)));
    expect(third).toMatchObject({ code: 'gallery-full', limit: 2 });
    await watch('D', ELSEWHERE);
    await send(first.token, { type: 'quit' });
    await watch('E');
    await clock.advance(50_000);
    await view();
    await clock.advance(20_000);
    await watch('F');
    expect([(await view()).gallery.map(({ name }) => name), await fault()]).toEqual([['D', 'E', 'F'], null]);
  });

  test('has its share of the sockets, where an idle one makes room', async () => {
    const { house, code, clock, seats } = await tableWith({ socketsPerAddress: 2 });
    const closed = [];
    const connect = (name, token, address = HERE) =>
      new Session(house, code, { send() {}, close: () => closed.push(name) }, { token, address }).started;
    await connect('player', seats[0]);
    await connect('idle');
    expect([(await connect('early')).code, await connect('other', '', ELSEWHERE)]).toEqual(['server-full', undefined]);
    await clock.advance(10_000);
    await connect('late', seats[1]);
    await settle();
    expect(closed).toEqual(['early', 'idle']);
  });

  test('slows its own spectators, and no player', async () => {
    const { house, code, seats } = await tableWith({ guestCommandsPerAddress: { perSecond: 1, burst: 1 } });
    const fans = [await house.watch(code, {}), await house.watch(code, {})].map(({ token }) => token);
    const answers = [...fans, seats[0]].map((token) => house.command(code, token, { id: 'x', type: 'quit' }, HERE));
    expect((await Promise.all(answers)).map(({ code }) => code)).toEqual([undefined, 'rate-limited', undefined]);
  });
});

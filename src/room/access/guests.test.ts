import { describe, expect, test, vi } from 'vitest';
import { audit } from '../../analysis/audit/audit.ts';
import { POSITIONS } from '../../rules/positions.ts';
import { Session } from '../feed/session.ts';
import { PAGE_ENTRIES } from '../running/table-log.ts';
import { settle } from '../testing/fake-clock.ts';
import { seatThree, testHouse } from '../testing/test-house.ts';
import { LIMITS } from './limits.ts';
import { bytesOf } from './log-budget.ts';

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
    const { house, store, code, send, seats, croupier } = await tableWith({ entriesPerTable: 20 });
    const [quiet, ...noisy] = await Promise.all(Array.from({ length: 10 }, () => house.watch(code, {})));
    await croupier('open');
    for (const { token } of noisy) {
      expect(await untilRefused(() => send(token, { type: 'unqueue' }))).toBe('too-many-commands');
    }
    expect(await send(quiet.token, { type: 'guess', round: 1, colour: 'noir' })).toHaveProperty('version');
    expect(await send(seats[0], bet(1))).toHaveProperty('version');

    const restarted = testHouse({ store }).house;
    const resent = { id: 'late', type: 'unqueue', seen: { restarts: 0, again: true } };
    const { length } = store.logs.get(code);
    expect((await restarted.command(code, noisy[0].token, resent)).code).toBe('too-many-commands');
    expect(store.logs.get(code)).toHaveLength(length);
  });

  test('is not filled by a player, who can still clear, and play the next draw', async () => {
    const seatBytes = { perDraw: 1_000, most: 5_000 };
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
    const seatBytes = { perDraw: 1_000, most: 1_000 };
    const { house } = testHouse({ store, limits: { seatBytes } });
    const read = vi.spyOn(store, 'read');
    expect(audit(code, (await house.record(code)).changes)).toMatchObject({ sound: true, changes: 605 });
    await house.story(code);
    expect(read.mock.calls.every(([, , enough]) => enough === PAGE_ENTRIES)).toBe(true);

    read.mockClear();
    expect(await house.command(code, seats[1], { id: 'next', ...bet(1) })).toEqual({ version: 606 });
    expect([(await house.story(code)).version, read.mock.calls]).toEqual([606, [[code, 605, PAGE_ENTRIES]]]);
  });
});

describe('an honest player', () => {
  const seatBytes = { perDraw: 4_000, most: 20_000 };
  const flood = (send, token, round) => untilRefused(() => send(token, { type: 'ready', round }));

  /** The codes of the refusals, if any. */
  async function tap(send, token, round, count) {
    const answers = [];
    for (let index = 0; index < count; index += 1) {
      answers.push(await send(token, index % 2 ? { type: 'undo', round } : bet(round)));
    }
    return answers.flatMap(({ code }) => code ?? []);
  }

  test('taps five times a second, draw after draw, beside eleven seats that write all they can', async () => {
    const { house, code, send, seats, croupier } = await tableWith({});
    while (seats.length < 12) seats.push((await house.join(code, { name: `Script ${seats.length}` })).token);
    for (let round = 1; round <= 4; round += 1) {
      await croupier('open');
      const refusals = await Promise.all(seats.slice(1).map((token) => flood(send, token, round)));
      expect([new Set(refusals), await tap(send, seats[0], round, 5 * 44)]).toEqual([
        new Set(['too-many-commands']),
        [],
      ]);
      await croupier(...draw(5));
    }
  });

  test('plays for four hours before eleven such seats fill the log', () => {
    const draws = (4 * 3_600) / 25;
    expect(12 * (LIMITS.seatBytes.most + draws * LIMITS.seatBytes.perDraw)).toBeLessThan(LIMITS.gameBytes);
  });

  test('has a draw’s allowance in a seat that a script has just left, which gains no more by a new name', async () => {
    const joinBytes = { perDraw: 0, most: 20_000 };
    const { house, store, code, send, seats, croupier } = await tableWith({ seatBytes, joinBytes });
    await croupier('open');
    await flood(send, seats[0], 1);
    await send(seats[0], { type: 'quit' });
    const honest = await house.join(code, { name: 'Dan' });
    expect(await tap(send, honest.token, 1, 16)).toEqual([]);

    async function underNewName(count) {
      const joined = await house.join(code, { name: `Script ${count}` });
      await flood(send, joined.token, 1);
      await send(joined.token, { type: 'quit' });
      return joined;
    }
    expect(await untilRefused(underNewName)).toBe('too-many-commands');
    const written = store.logs.get(code).reduce((sum, entry) => sum + bytesOf(entry), 0);
    expect(written).toBeLessThan(2 * seatBytes.most + 2 * joinBytes.most);
  });

  test.each(['join', 'queue'])(
    'comes back by %s once newcomers have spent theirs, and a script gains nothing by it',
    async (way) => {
      const { store, code, send, seats, croupier } = await tableWith({ seatBytes });
      await croupier('open');
      await flood(send, seats[1], 1);
      for (const token of seats.slice(0, 2)) await send(token, { type: 'quit' });
      const { house } = testHouse({ store, limits: { seatBytes, joinBytes: { perDraw: 0, most: 0 } } });
      let serial = 0;
      const command = (token, body) => house.command(code, token, { id: `later${++serial}`, ...body });
      const answers = [];
      for (const holding of seats.slice(0, 2)) {
        if (way === 'join') await house.join(code, { name: '', holding });
        else await command((await house.watch(code, { holding })).token, { type: 'queue', name: '' });
        answers.push((await command(holding, bet(1))).code);
      }
      expect(answers).toEqual([undefined, way === 'join' ? 'unauthorized' : 'too-many-commands']);
    },
  );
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
  const joinBytes = { perDraw: 0, most: 0 };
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
  test('has its arrivals counted as they come, also in a rush', async () => {
    const { house, code } = await tableWith({ arrivalsPerAddress: { perSecond: 1, burst: 10 } });
    const answers = await Promise.all(Array.from({ length: 200 }, () => house.watch(code, {}, HERE)));
    expect(answers.filter(({ token }) => token)).toHaveLength(10);
  });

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

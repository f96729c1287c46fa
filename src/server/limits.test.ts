import { once } from 'node:events';
import { describe, expect, test } from 'vitest';
import { MAX_BODY_BYTES, MAX_FRAME_BYTES } from '../protocol/sizes.ts';
import { LIMITS } from '../room/access/limits.ts';
import { FakeClock, settle } from '../room/testing/fake-clock.ts';
import { MAX_PLACINGS } from '../table/betting/placing.ts';
import { MAX_SPECTATORS } from '../table/gallery/commands.ts';
import { refuse } from '../table/refusal.ts';
import { Game } from '../table/testing/game.ts';
import { networkOf } from './request-guard.ts';
import { codeOf } from './testing/http-client.ts';
import { testServer } from './testing/test-server.ts';
import { GUESSES_PER_ADDRESS, TABLES_PER_ADDRESS, Visitors } from './visitors.ts';

const times = (count, act) => Promise.all(Array.from({ length: count }, (_, index) => act(index)));
const READY = { type: 'ready', round: 1 };

async function inTurn(count, act) {
  const answers = new Set();
  for (let index = 0; index < count; index += 1) answers.add(codeOf(await act(index)));
  return [...answers];
}

test('twelve players and 240 spectators behind one address meet no limit', async () => {
  const { openTable, call } = await testServer();
  const table = await openTable({ wheel: 'real' }, [...'ABCDEFGHIJKL']);
  const fans = await times(240, (index) =>
    call('POST', `${table.path}/spectators`, { body: { name: `Fan ${index}` } }),
  );
  const tokens = [...table.seats, ...fans.map(({ body }) => body.token)];
  const screens = await times(252, (index) => table.socket({ headers: { Authorization: `Bearer ${tokens[index]}` } }));
  const typos = await times(40, () => call('GET', '/api/tables/ZZZZ'));
  await table.croupier('open');
  const played = [
    ...(await times(240, (index) =>
      table.send(table.seats[index % 12], { type: 'bet', round: 1, bet: '7', stake: 1 }),
    )),
    ...(await times(240, (index) => table.send(tokens[12 + index], { type: 'guess', round: 1, colour: 'noir' }))),
  ];
  await table.croupier('finish');
  const stories = await times(252, () => call('GET', `${table.path}/story`));
  expect(new Set([...fans, ...typos, ...played, ...stories].map(codeOf))).toEqual(
    new Set(['201', '404 unknown-table', '200']),
  );
  await expect
    .poll(() => screens.every(({ frames }) => JSON.stringify(frames.slice(-2)).includes('"finished"')))
    .toBe(true);
});

test('240 guests who come from one new address at the same instant meet no limit', async () => {
  const { house, table } = await testServer();
  const hall = table((await house.open({ tables: 20 })).code);
  const joins = await times(
    240,
    async (index) => (await Promise.all([hall.join({ name: `Guest ${index}` }), hall.socket()]))[0],
  );
  expect(new Set(joins.map(codeOf))).toEqual(new Set(['201']));
});

test('a record of several pages comes whole, or is cut short if the store fails on the way', async () => {
  const { openTable, call, house, store } = await testServer();
  const { code, path, seats, croupier } = await openTable();
  await croupier('open');
  await times(300, (index) => house.command(code, seats[0], { id: `${index}`, ...READY }));
  const { body } = await call('GET', `${path}/record`);
  expect([body.changes.length, body]).toEqual([305, await house.record(code)]);
  const read = store.read.bind(store);
  store.read = (...args) => (args[1] > 0 ? Promise.reject(new Error('The disk is away.')) : read(...args));
  await expect(call('GET', `${path}/record`)).rejects.toThrow();
});

describe('past a limit', () => {
  test('a body or a frame is too large, or too deep', async () => {
    const { openTable, call } = await testServer();
    const table = await openTable();
    expect(codeOf(await table.join({ name: 'x'.repeat(MAX_BODY_BYTES) }))).toBe('413 too-large');
    expect(codeOf(await table.join({ name: 'x'.repeat(25) }))).toBe('400 bad-name');
    const deep = await call('POST', `${table.path}/players`, {
      body: `{"name":"a","b":${'['.repeat(3000)}${']'.repeat(3000)}}`,
    });
    expect([deep.status, deep.body.error.message]).toEqual([400, 'JSON is nested 4 levels deep at most.']);
    const { socket } = await table.socket();
    socket.send('x'.repeat(MAX_FRAME_BYTES + 1));
    expect((await once(socket, 'close'))[0]).toBe(1009);
  });

  test('one seat is slowed, and no other', async () => {
    const { openTable, clock } = await testServer();
    const table = await openTable();
    await table.croupier('open');
    expect(await inTurn(LIMITS.commandsPerSeat.burst, () => table.send(table.seats[0], READY))).toEqual(['200']);
    const refused = await table.send(table.seats[0], READY);
    expect([codeOf(refused), refused.headers.get('Retry-After')]).toEqual(['429 rate-limited', '1']);
    expect(codeOf(await table.send(table.seats[1], READY))).toBe('200');
    await clock.advance(1_000);
    expect(await inTurn(30, () => table.send(table.seats[0], READY))).toEqual(['200']);
  });

  test('an address opens no more tables, and a full server none', async () => {
    const { call } = await testServer();
    expect(await inTurn(TABLES_PER_ADDRESS.burst + 1, () => call('POST', '/api/tables'))).toEqual([
      '201',
      '429 rate-limited',
    ]);
    const small = await testServer({}, { limits: { tablesInMemory: 1 } });
    const table = await small.openTable();
    expect(codeOf(await small.call('POST', '/api/tables'))).toBe('429 server-full');
    expect((await table.view()).phase).toBe('lobby');
  });

  test('guessing at codes tells nothing more, but the table already found still answers', async () => {
    const { openTable, call, house, table: tableAt } = await testServer();
    const own = await openTable();
    const other = await house.open({});
    const guess = (index) => call('GET', '/api/tables/ZZZZ', { headers: { 'X-Forwarded-For': `203.0.113.${index}` } });
    expect(await inTurn(GUESSES_PER_ADDRESS.burst + 1, guess)).toEqual(['404 unknown-table', '429 rate-limited']);
    expect(codeOf(await call('GET', `/api/tables/${other.code}`))).toBe('429 rate-limited');
    await expect(tableAt(other.code).socket()).rejects.toThrow('429');
    expect(codeOf(await call('GET', own.path))).toBe('200');
  });

  test('guesses that are sent together are all counted, and right codes are not', async () => {
    const guard = new Visitors(new FakeClock());
    async function rush(remoteAddress, codeAt, answer) {
      const find = () => settle().then(() => answer);
      const answers = await times(3_000, (index) => guard.visit(remoteAddress, codeAt(index), find));
      return answers.filter((each) => each === answer).length;
    }
    expect(await rush('192.0.2.1', String, refuse('unknown-table'))).toBe(GUESSES_PER_ADDRESS.burst);
    expect([await rush('192.0.2.2', () => 'BCDF'), await rush('192.0.2.3', String)]).toEqual([3_000, 3_000]);
  });

  test('a rush of wrong codes on sockets and requests gets one allowance of answers', async () => {
    const { call, table, store } = await testServer();
    const read = store.read.bind(store);
    store.read = (...args) => settle().then(() => read(...args));
    async function dial() {
      const { socket, frames, say } = await table('ZZZZ').socket();
      say({ type: 'hello', tokens: [] });
      await once(socket, 'close');
      return frames[0].status;
    }
    const statuses = await times(400, (index) =>
      index % 2 ? call('GET', '/api/tables/XXXX').then(({ status }) => status) : dial().catch(() => 429),
    );
    expect([statuses.filter((status) => status === 404).length, new Set(statuses)]).toEqual([
      GUESSES_PER_ADDRESS.burst,
      new Set([404, 429]),
    ]);
  });

  test('behind a trusted proxy, each client has its own allowance, and cannot forge another', async () => {
    const { call } = await testServer({ trustProxy: 1 });
    const guess = (forwarded) => call('GET', '/api/tables/ZZZZ', { headers: { 'X-Forwarded-For': forwarded } });
    const forged = await inTurn(GUESSES_PER_ADDRESS.burst + 1, (index) => guess(`198.51.100.${index}, 203.0.113.1`));
    expect([forged.at(-1), codeOf(await guess('203.0.113.2'))]).toEqual(['429 rate-limited', '404 unknown-table']);
    const ofOneSubscriber = ['2001:db8::1', '2001:0DB8:0:0:5::', '2001:db8::2%eth0'];
    expect(new Set(ofOneSubscriber.map(networkOf))).toEqual(new Set(['2001:db8::']));
    const others = ['2001:db8:0:1::1', '::ffff:192.0.2.1', '::ffff:c000:201', 'unknown'];
    expect(others.map(networkOf)).toEqual(['2001:db8:0:1::', '192.0.2.1', '192.0.2.1', 'unknown']);
  });

  test('joins, sockets and reads of the log are refused', async () => {
    const limits = { joinsPerTable: 4, socketsPerTable: 1, logReadsPerTable: { perSecond: 1, burst: 1 } };
    const { openTable, call } = await testServer({}, { limits });
    const table = await openTable();
    await table.croupier({ type: 'remove', player: 'p1' });
    expect(await inTurn(2, (index) => table.join({ name: `N${index}` }))).toEqual(['201', '409 too-many-joins']);
    expect(await inTurn(2, () => call('GET', `${table.path}/record`))).toEqual(['200', '429 rate-limited']);
    const first = await table.socket();
    await expect.poll(() => first.frames[0]?.type).toBe('view');
    const second = await table.socket();
    await expect.poll(() => second.frames[0]?.error.code).toBe('server-full');
  });

  test('spectators and placings are refused', () => {
    const game = new Game({ chips: 5_000 }).croupier('open');
    for (let count = 0; count < MAX_SPECTATORS; count += 1) game.must('room', { type: 'watch', name: '' });
    for (let count = 0; count < MAX_PLACINGS; count += 1) game.must('p1', { type: 'bet', bet: '7', stake: 1 });
    expect([game.send('room', { type: 'watch', name: '' }), game.bet('p1', '7', 1)]).toEqual([
      'gallery-full',
      'too-many-bets',
    ]);
  });

  test('a full log ends its game, with the stakes given back', async () => {
    const table = await (await testServer({}, { limits: { entriesPerTable: 7 } })).openTable();
    await table.croupier('open');
    const bet = () => table.send(table.seats[0], { type: 'bet', round: 1, bet: '7', stake: 1 });
    expect(await inTurn(3, bet)).toEqual(['200', '409 log-full']);
    expect(await table.view()).toMatchObject({ phase: 'finished', players: [{ chips: 100 }, {}, {}] });
    await expect(table.croupier('rematch')).rejects.toThrow(/log of this table is full/);
  });

  test('a reader that never reads is dropped, and the table plays on', async () => {
    const { openTable, house } = await testServer();
    const table = await openTable();
    const { socket } = await table.socket();
    const { audience } = house.roomOf(table.code);
    await expect.poll(() => audience.size).toBe(1);
    socket.on('error', () => {}).pause();
    // Enough to fill the system's own buffers first.
    const bulk = { version: 0, time: 0, events: ['x'.repeat(4_000_000)] };
    await expect.poll(() => audience.publish([bulk]) ?? audience.size).toBe(0);
    await table.croupier('open');
    socket.terminate();
  });
});

test('a finished game’s story is worked out once, and phones do not ask again, however many come and go', async () => {
  const { house, openTable } = await testServer();
  const { code, socket, seats, croupier, send } = await openTable();
  await croupier('open');
  await send(seats[0], { type: 'bet', round: 1, bet: '1', stake: 1 });
  await croupier('launch', 'close', { type: 'result', number: 1 }, 'finish');
  const { frames, say } = await socket({}, '?feed');
  say({ type: 'hello', tokens: [seats[0]] });
  await expect.poll(() => frames.at(-1)?.type).toBe('welcome');
  const [{ lines, version }, { length }] = [await house.story(code), frames];
  for (let arrivals = 1; arrivals <= 2 * LIMITS.logReadsPerTable.burst; arrivals += 1) {
    await house.watch(code, {});
    const story = await house.story(code);
    expect([story.version, story.lines === lines]).toEqual([version + arrivals, true]);
  }
  say({ type: 'ping' });
  await expect.poll(() => frames.slice(length)).toMatchObject([{ type: 'pong' }]);
});

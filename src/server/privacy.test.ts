import { once } from 'node:events';
import { expect, test } from 'vitest';
import { TOKENS_HEADER } from '../protocol/held-tokens.ts';
import { PRIVATE_AFTER_MS } from '../room/access/privacy.ts';
import { FIRST_FRAME_MS } from '../room/feed/session.ts';
import { IDLE_MS } from '../room/running/room.ts';
import { codeOf } from './testing/http-client.ts';
import { testServer } from './testing/test-server.ts';
import { GUESSES_PER_ADDRESS } from './visitors.ts';

const ownerKey = 'the-owners-key';
const ROUTES = [
  ...['', '/games', '/games/1', '/record', '/story'].map((path) => ['GET', path]),
  ...['/players', '/spectators', '/claims', '/commands', '/tickets'].map((path) => ['POST', path]),
  ...['', '/desks'].map((path) => ['DELETE', path]),
];

/** Left in mid-draw under the automatic croupier. Bob has quit, and Cyd's first token was revoked. */
async function lastYearsClass(ago = PRIVATE_AFTER_MS) {
  const server = await testServer({ ownerKey });
  const { call, clock, store } = server;
  const table = await server.openTable({}, ['Ada', 'Bob', 'Cyd', 'Dan']);
  const { path, croupierToken, seats } = table;
  const { ticket } = (await call('POST', `${path}/tickets`, { token: croupierToken, body: { member: 'p3' } })).body;
  await call('POST', `${path}/claims`, { body: { ticket } });
  await table.croupier('open');
  await table.send(seats[1], { type: 'quit' });
  await clock.advance(2 * IDLE_MS);
  const log = () => store.logs.get(table.code);
  clock.dateOffset += log().at(-1).at + ago - clock.date();
  const status = async (options) => (await call('GET', path, options)).status;
  return { ...server, ...table, log, status };
}

test('a table is open to anybody for 24 hours', async () => {
  expect(await (await lastYearsClass(PRIVATE_AFTER_MS - 1)).status()).toBe(200);
});

test('then every route answers a stranger as for no table, and nothing is woken or written', async () => {
  const { call, path, seats, log, house, clock } = await lastYearsClass();
  const { length } = log();
  for (const [method, route] of ROUTES) {
    for (const token of [undefined, 'guess', seats[2]]) {
      const options = { token, body: method === 'POST' ? { name: 'Eve', id: 'x', type: 'quit' } : undefined };
      const [hidden, none] = [
        await call(method, path + route, options),
        await call(method, `/api/tables/ZZZZ${route}`, options),
      ];
      expect([codeOf(hidden), hidden.body]).toEqual(['404 unknown-table', none.body]);
    }
  }
  expect(house.tablesInMemory).toBe(0);
  await clock.advance(IDLE_MS);
  expect(log()).toHaveLength(length);
});

test.each(['', '?feed'])('so does the socket %j, silent or not', async (query) => {
  const { socket, table, seats, clock, log } = await lastYearsClass();
  const { length } = log();
  for (const first of [undefined, { type: 'hello', tokens: [seats[2]] }, { type: 'ping' }]) {
    const heard = [];
    for (const open of [socket, table('ZZZZ').socket]) {
      const link = await open({}, query);
      const closed = once(link.socket, 'close');
      if (first) link.say(first);
      else await clock.advance(FIRST_FRAME_MS);
      await closed;
      heard.push(link.frames);
    }
    expect(heard).toMatchObject([heard[1], [{ type: 'refused', error: { code: 'unknown-table' } }]]);
  }
  expect(log()).toHaveLength(length);
});

test('it counts as a wrong code, also from an address that knew the table', async () => {
  const { status } = await lastYearsClass();
  const statuses = await Promise.all(Array.from({ length: 150 }, () => status()));
  expect(statuses.filter((each) => each === 404)).toHaveLength(GUESSES_PER_ADDRESS.burst);
});

test('a token or the owner’s key reads it, and the game that goes on by itself opens it to nobody', async () => {
  const { status, socket, seats, croupierToken, clock, log } = await lastYearsClass();
  const { length } = log();
  for (const token of [seats[0], seats[1], croupierToken, ownerKey]) {
    expect([await status({ token }), await status({ headers: { [TOKENS_HEADER]: `${seats[2]} ${token}` } })]).toEqual([
      200, 200,
    ]);
  }
  for (const token of [seats[0], seats[1], ownerKey]) {
    const links = [await socket({ headers: { Authorization: `Bearer ${token}` } }), await socket(), await socket()];
    links[1].say({ type: 'hello', tokens: [token] });
    links[2].say({ type: 'knock', tokens: [token] });
    for (const { frames, say } of links) {
      say({ type: 'hello', tokens: [] });
      await expect.poll(() => frames.map(({ type }) => type)).toEqual(expect.arrayContaining(['view', 'welcome']));
    }
  }
  await clock.advance(IDLE_MS);
  expect([log().length > length, await status()]).toEqual([true, 404]);
});

test('it is open while the croupier is connected, and no longer', async () => {
  const { status, socket, croupierToken } = await lastYearsClass();
  const stage = await socket();
  stage.say({ type: 'hello', tokens: [croupierToken] });
  await expect.poll(() => stage.frames.some(({ type }) => type === 'welcome')).toBe(true);
  const stranger = await socket();
  await expect.poll(() => stranger.frames[0]?.type).toBe('view');
  expect(await status()).toBe(200);
  stage.socket.close();
  await expect.poll(status).toBe(404);
  stranger.say({ type: 'hello', tokens: [] });
  await once(stranger.socket, 'close');
  expect(stranger.frames.at(-1).error.code).toBe('unknown-table');
});

test('a leaver comes back with the token that they hold, and that change opens it again', async () => {
  const { status, join, seats } = await lastYearsClass();
  expect((await join({ name: 'Bob', holding: seats[1] })).body.playerId).toBe('p2');
  expect(await status()).toBe(200);
});

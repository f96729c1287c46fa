import { describe, expect, test } from 'vitest';
import { FIRST_FRAME_MS } from '../room/feed/session.ts';
import { testServer } from './testing/test-server.ts';

const refusal = ({ status, body }) => [status, body.error?.code];

test('a draw is played through the routes', async () => {
  const { call, openTable } = await testServer();
  expect((await call('GET', '/healthz')).status).toBe(200);
  const table = await openTable();
  expect(await table.view()).toMatchObject({ phase: 'lobby', round: 0, paused: false, bets: [], history: [] });
  await table.croupier('open');
  const accepted = await table.send(table.seats[0], { type: 'bet', round: 1, bet: 'c3+c2', stake: 5 });
  expect(accepted).toMatchObject({ status: 200, body: { version: 6 } });
  expect((await table.view()).bets).toEqual([{ player: 'p1', bet: 'C2-C3', stake: 5, blocked: false }]);
  await table.croupier('launch', 'close', { type: 'result', number: 36 });

  const { body } = await call('GET', table.path.toLowerCase());
  expect(body).toMatchObject({ phase: 'result', bets: [], history: [36] });
  expect(body.players[0]).toMatchObject({ id: 'p1', name: 'Ada', chips: 102.5 });
  const record = (await call('GET', `${table.path}/record`)).body;
  expect(record).toMatchObject({ formatVersion: 1, code: table.code, changes: { length: body.version } });
});

describe('refusals', () => {
  test.each([
    [0, 400, 'invalid'],
    [-1, 400, 'invalid'],
    [2.5, 400, 'invalid'],
    ['5', 400, 'invalid'],
    [1e20, 400, 'invalid'],
    [101, 409, 'not-enough-chips'],
  ])('a stake of %j changes nothing', async (stake, status, code) => {
    const table = await (await testServer()).openTable();
    await table.croupier('open');
    const before = await table.view();
    expect(refusal(await table.send(table.seats[0], { type: 'bet', round: 1, bet: '7', stake }))).toEqual([
      status,
      code,
    ]);
    expect(await table.view()).toEqual(before);
  });

  test.each([
    [{ minutes: 4 }, '"minutes" must be a whole number from 5 to 240.'],
    [{ rules: 'vegas' }, '"rules" must be one of salon, prison, partage, european.'],
    [{ minute: 30 }, '"minute" is not a known field.'],
    [{ minStake: 10, maxStake: 5 }, '"maxStake" is below "minStake", so nobody could bet.'],
    ['{oops', 'A JSON object is expected.'],
    [[], 'A JSON object is expected.'],
  ])('the settings %j are refused with their cause', async (body, message) => {
    const { call } = await testServer();
    expect(await call('POST', '/api/tables', { body })).toMatchObject({ status: 400, body: { error: { message } } });
  });

  test('only the croupier runs the table, and only a seat moves its chips', async () => {
    const { call, openTable } = await testServer();
    const table = await openTable();
    expect(refusal(await table.send(undefined, { type: 'open' }))).toEqual([401, 'unauthorized']);
    expect(refusal(await table.send(table.seats[0], { type: 'open' }))).toEqual([403, 'forbidden']);
    await table.croupier('open');
    const bet = { type: 'bet', round: 1, bet: '7', stake: 1, player: 'p2' };
    expect(refusal(await table.send(table.croupierToken, bet))).toEqual([403, 'forbidden']);
    await table.send(table.seats[0], bet);
    expect((await table.view()).players.map(({ chips }) => chips)).toEqual([99, 100, 100]);
    expect(refusal(await call('GET', '/api/tables/ZZZZ'))).toEqual([404, 'unknown-table']);
  });
});

test('the socket sends the view, then changes, and takes the same commands', async () => {
  const table = await (await testServer()).openTable();
  await table.croupier('open');
  const { frames, say } = await table.socket({ headers: { Authorization: `Bearer ${table.seats[0]}` } });
  say({ id: 'a', type: 'bet', round: 1, bet: '7', stake: 2 });
  say({ id: 'b', type: 'close' });
  await expect.poll(() => frames.some(({ type }) => type === 'changes')).toBe(true);
  expect(frames[0]).toMatchObject({ type: 'view', code: table.code, version: 5 });
  expect(frames).toContainEqual({ type: 'ack', id: 'a', version: 6 });
  await expect.poll(() => frames.find(({ id }) => id === 'b')).toMatchObject({ status: 403 });
});

test('a socket to an unknown table is told so, and closed', async () => {
  const { table, clock } = await testServer();
  const { socket, frames } = await table('ZZZZ').socket();
  await expect.poll(() => clock.advance(FIRST_FRAME_MS).then(() => socket.readyState)).not.toBe(socket.OPEN);
  expect(frames).toMatchObject([{ type: 'refused', status: 404, error: { code: 'unknown-table' } }]);
});

import { expect, test } from 'vitest';
import { IDLE_MS } from '../room/running/room.ts';
import { testServer } from './testing/test-server.ts';

const ownerKey = 'the-owners-key';

test.each([{ ownerKey }, {}])('loopback and a croupier’s token list nothing and take no desk: %o', async (options) => {
  const { call, openTable } = await testServer(options);
  const { path, croupierToken } = await openTable();
  for (const token of [undefined, 'guess', croupierToken]) {
    expect((await call('GET', '/api/tables', { token })).status).toBe(401);
    expect((await call('POST', `${path}/desks`, { token })).status).toBe(401);
  }
});

test('the owner lists the tables without waking them, and takes a desk', async () => {
  const { call, openTable, clock, house, store } = await testServer({ ownerKey });
  const list = async () => (await call('GET', '/api/tables', { token: ownerKey })).body.tables;
  const older = await openTable({}, ['Léa', 'Tom', 'Zoé']);
  const changedAt = clock.date();
  await clock.advance(1_000);
  const newer = await openTable({}, []);
  store.logs.set('ZZZZ', [{ version: 7, at: 0, events: [] }]);
  await clock.advance(2 * IDLE_MS);
  expect(await list()).toEqual([
    { code: newer.code, changedAt: changedAt + 1_000, phase: 'lobby', round: 0, players: [] },
    { code: older.code, changedAt, phase: 'lobby', round: 0, players: ['Léa', 'Tom', 'Zoé'] },
    { code: 'ZZZZ', changedAt: null, phase: 'damaged', round: 0, players: [] },
  ]);
  expect(house.tablesInMemory).toBe(0);

  const { token } = (await call('POST', `${older.path}/desks`, { token: ownerKey })).body;
  expect((await older.send(token, { type: 'open' })).status).toBe(200);
  expect((await list())[0]).toMatchObject({ code: older.code, phase: 'betting', round: 1 });
  expect((await call('DELETE', `${older.path}/desks`, { token })).status).toBe(200);
  await older.croupier('pause');
  expect((await call('POST', '/api/tables/BCDF/desks', { token: ownerKey })).status).toBe(404);
});

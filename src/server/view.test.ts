import { expect, test } from 'vitest';
import { testServer } from './testing/test-server.ts';

const keysOf = (object) => Object.keys(object).join(' ');
const PLAYER = 'id name chips advanced table seat bot ready';
const VIEW = [
  'code version settings phase round restarts paused locked players departed bets guests gallery queue asks owed choices',
  'history spin draw ranking tableRanking acts tableNames final timeLeftMs drawsLeft handedOut bank',
].join(' ');

test('the view has the documented fields and no other, by HTTP and on the socket', async () => {
  const { openTable, call } = await testServer();
  const table = await openTable({ wheel: 'real', tables: 2 }, ['Ada', 'Bob', 'Cyd', 'Dan', 'Eve']);
  const { token } = (await call('POST', `${table.path}/spectators`, { body: { name: 'Fay' } })).body;
  await table.send(token, { type: 'ask', player: 'p1' });
  await table.croupier({ type: 'team', player: 'p2', members: ['Gus'] }, { type: 'remove', player: 'p5' }, 'open');
  for (const bet of ['17', 'rouge']) await table.send(table.seats[0], { type: 'bet', round: 1, bet, stake: 2 });
  await table.croupier({ type: 'move', player: 'p3', table: 2 });
  expect((await table.view()).players.map(keysOf)).toEqual([PLAYER, `${PLAYER} members`, `${PLAYER} movesTo`, PLAYER]);

  await table.croupier('launch', 'close', { type: 'result', number: 0 });
  const view = await table.view();
  expect(keysOf(view)).toBe(VIEW);
  expect([view.spin, keysOf(view.draw)]).toEqual([{ number: 0 }, 'payments']);
  expect(keysOf(view.draw.payments[0])).toBe('player bet stake blocked outcome returned');
  const rows = {
    departed: PLAYER,
    bets: 'player bet stake blocked',
    gallery: 'id name guess points',
    asks: 'id spectator player name',
    choices: 'player bet',
    ranking: 'player rank score',
    tableRanking: 'table rank score',
  };
  for (const [field, keys] of Object.entries(rows)) expect(keysOf(view[field][0]), field).toBe(keys);

  const { frames } = await table.socket();
  await expect.poll(() => frames[0]).toEqual({ type: 'view', ...view });
});

test('at a stand, it also says what each brought and is owed', async () => {
  const { openTable, call } = await testServer();
  const table = await openTable({ wheel: 'real', stand: true }, []);
  await call('POST', `${table.path}/players`, { token: table.croupierToken, body: { name: 'Ada', chips: 20 } });
  await table.croupier({ type: 'remove', player: 'p1' });
  const { departed, owed } = await table.view();
  expect([departed.map(keysOf), owed]).toEqual([[`${PLAYER} brought`], [{ player: 'p1', chips: 20 }]]);
});

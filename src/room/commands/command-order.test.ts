import { expect, test, vi } from 'vitest';
import { LiveTable } from '../../client/live-table.ts';
import { Session } from '../feed/session.ts';
import { settle } from '../testing/fake-clock.ts';
import { seatThree, testHouse } from '../testing/test-house.ts';

const bet = (position, stake) => ({ type: 'bet', round: 1, bet: position, stake });
const UNDO = { type: 'undo', round: 1 };

/** A screen that hears nothing for 100 ms, so that it goes on sending behind a refusal. */
async function slowScreen(services) {
  const parts = testHouse(services);
  const { house, clock, store } = parts;
  const table = await seatThree(house);
  await table.croupier('open');
  function dial({ onMessage }) {
    const channel = { send: (json) => clock.after(100, () => onMessage(json)), close() {} };
    const session = new Session(house, table.code, channel, { feed: true });
    return { send: (json) => session.receive(json), close() {} };
  }
  let ids = 0;
  const live = new LiveTable({ screen: 'phone', dial, clock, newId: () => `id${++ids}`, onChange() {} });
  live.connect();
  await clock.advance(500);
  const failOnce = () => vi.spyOn(store, 'append').mockRejectedValueOnce(new Error('The disk is away.'));
  async function give(command, token = table.seats[0]) {
    void live.send(command, token);
    await clock.advance(30);
  }
  return { ...parts, ...table, give, failOnce };
}

test('an undo does not overtake a bet whose save failed', async () => {
  const { give, failOnce, clock, view } = await slowScreen();
  await give(bet('rouge', 5));
  failOnce();
  await give(bet('17', 50));
  await give(UNDO);
  await clock.advance(3_000);
  expect((await view()).bets).toMatchObject([{ bet: 'rouge', stake: 5 }]);
});

test('nor one that was sent too fast', async () => {
  const { give, clock, view } = await slowScreen({ limits: { commandsPerSeat: { perSecond: 20, burst: 1 } } });
  for (const command of [bet('rouge', 5), bet('17', 50), UNDO]) await give(command);
  await clock.advance(5_000);
  expect((await view()).bets).toMatchObject([{ bet: 'rouge', stake: 5 }]);
});

test('on a shared screen, the croupier’s close does not overtake a player’s bet', async () => {
  const { give, failOnce, clock, view, croupier, croupierToken } = await slowScreen();
  await croupier('launch');
  failOnce();
  await give(bet('17', 50));
  await give({ type: 'close' }, croupierToken);
  await clock.advance(3_000);
  expect(await view()).toMatchObject({ phase: 'closed', bets: [{ bet: '17' }] });
});

test('a program’s commands that wait behind a failed save fail too, in order', async () => {
  const { failOnce, send, seats } = await slowScreen();
  failOnce();
  const told = [];
  for (const command of [bet('17', 50), UNDO]) {
    void send(seats[0], command).then(({ code }) => told.push(`${command.type} ${code}`));
  }
  await settle();
  expect(told).toEqual(['bet storage-failed', 'undo storage-failed']);
});

test('a refusal that another command followed holds after a restart', async () => {
  const { send, seats, store, code } = await slowScreen();
  const undo = { ...UNDO, id: 'first', seen: { restarts: 0 } };
  await send(seats[0], undo);
  await send(seats[0], { ...bet('17', 5), seen: { restarts: 0, after: { id: 'first' } } });
  expect((await testHouse({ store }).house.command(code, seats[0], undo)).code).toBe('nothing-to-undo');
});

test('a leaver’s refused command does not apply when a late copy finds them back', async () => {
  const { house, code, seats, view } = await slowScreen();
  await house.command(code, seats[0], { type: 'quit', id: 'quit' });
  const copy = () => house.command(code, seats[0], { ...bet('17', 5), id: 'late', seen: { restarts: 0 } });
  expect((await copy()).code).toBe('unauthorized');
  expect((await house.join(code, { name: 'Ada', holding: seats[0] })).playerId).toBe('p1');
  expect((await copy()).code).toBe('unauthorized');
  expect((await view()).bets).toEqual([]);
});

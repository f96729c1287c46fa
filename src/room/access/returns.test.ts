import { describe, expect, test, vi } from 'vitest';
import { audit } from '../../analysis/audit/audit.ts';
import { Session } from '../feed/session.ts';
import { settle } from '../testing/fake-clock.ts';
import { seatThree, testHouse } from '../testing/test-house.ts';

const DRAW = ['launch', 'close', { type: 'result', number: 17 }];

/** Ada has 800 chips, Bob 98 and Cyd 97; Dan has 96, and has the fourth token. */
async function played(settings = {}) {
  const { house, store } = testHouse();
  const table = await seatThree(house, { wheel: 'real', ...settings });
  const { code, seats, send, croupier, view } = table;
  seats.push((await house.join(code, { name: 'Dan' })).token);
  await croupier('open');
  await send(seats[0], { type: 'bet', round: 1, bet: '17', stake: 20 });
  for (const index of [1, 2, 3]) await send(seats[index], { type: 'bet', round: 1, bet: 'rouge', stake: index + 1 });
  await croupier(...DRAW);

  /** A new device types the name, and asks for the seat that it is offered. */
  async function ask(name) {
    const { seat } = await house.join(code, { name });
    const { token } = await house.watch(code, {});
    const { version } = await send(token, { type: 'ask', player: seat.player });
    return { token, id: version };
  }
  /** Whom a server that has just read the log takes a token for. */
  async function holderOf(token) {
    const room = testHouse({ store }).house.roomOf(code);
    await room.refresh();
    return room.memberOf(`hash(${token})`);
  }
  const chipsOf = async (id) => (await view()).players.find((player) => player.id === id)?.chips;
  const fault = async () => audit(code, (await house.record(code)).changes).fault;
  return { ...table, house, ask, holderOf, chipsOf, fault, join: (body, token) => house.join(code, body, token) };
}

describe('the device that held a seat', () => {
  test.each(['Ada', 'Somebody else', 'Bob', ''])('is back at once, through the lock, under %j', async (name) => {
    const { seats, send, croupier, join, view, holderOf, fault } = await played({ draws: 3 });
    await send(seats[0], { type: 'quit' });
    await croupier({ type: 'configure', locked: true });
    const { playerId, token } = await join({ name }, seats[0]);
    expect([playerId, await holderOf(token), await holderOf(seats[0])]).toEqual(['p1', 'p1', 'p1']);
    expect((await view()).players.at(-1)).toMatchObject({ name: 'Ada', chips: 800 });
    expect(await fault()).toBeNull();
  });

  test('is back at its own table, whichever it picks', async () => {
    const { seats, send, join, view } = await played({ tables: 2 });
    await send(seats[0], { type: 'quit' });
    await join({ name: 'Ada', table: 2, holding: seats[0] });
    expect((await view()).players.at(-1)).toMatchObject({ id: 'p1', table: 1 });
  });

  test('waits in the gallery as itself when the table has filled up', async () => {
    const { house, code, seats, send, croupier, join, chipsOf, fault } = await played();
    await send(seats[0], { type: 'quit' });
    await croupier({ type: 'add-bots', count: 9 }, { type: 'configure', locked: true });
    expect((await join({ name: 'Ada' }, seats[0])).code).toBe('table-full');
    const { spectatorId, token } = await house.watch(code, { name: 'Other', holding: seats[0] });
    await send(token, { type: 'queue', name: 'Another' });
    await croupier({ type: 'remove', player: 'p5' });
    expect([spectatorId, await chipsOf('p1'), await fault()]).toEqual(['p1', 800, null]);
  });

  test.each([[[]], [['open', 'launch', 'close']]])('must ask once it was removed, after %j', async (steps) => {
    const { seats, send, croupier, join } = await played();
    await croupier(...steps, { type: 'remove', player: 'p1' });
    await send(seats[0], { type: 'quit' });
    if (steps.length > 0) await croupier({ type: 'result', number: 1 });
    const refusal = { code: 'name-taken', seat: { player: 'p1', name: 'Ada' } };
    for (const name of ['Ada', 'Ida']) expect(await join({ name }, seats[0])).toMatchObject(refusal);
  });

  test('has lost it to a fresh start, or to the device that the croupier seated', async () => {
    const { seats, send, join, croupierToken, holderOf } = await played();
    for (const token of seats.slice(0, 2)) await send(token, { type: 'quit' });
    await join({ name: 'Ada', fresh: true }, croupierToken);
    await join({ name: 'Bob' }, croupierToken);
    expect([(await join({ name: 'Ada' }, seats[0])).code, await holderOf(seats[1])]).toEqual(['name-taken', undefined]);
  });

  test('cannot come out of the gallery beside a fresh start under its name, and asks for that seat', async () => {
    const { house, code, seats, send, join, croupierToken, view, fault } = await played();
    await send(seats[0], { type: 'quit' });
    const { token } = await house.watch(code, { holding: seats[0] });
    await join({ name: 'Ada', fresh: true }, croupierToken);
    await send(token, { type: 'queue', name: '' });
    expect((await view()).players.filter(({ name }) => name === 'Ada')).toMatchObject([{ id: 'p5', chips: 100 }]);
    expect(await join({ name: 'Ada', holding: token })).toMatchObject({ code: 'name-taken', seat: { player: 'p5' } });
    expect(await fault()).toBeNull();
  });

  test('is given the fresh start that the croupier asks for', async () => {
    const { seats, send, join, croupierToken, chipsOf } = await played();
    await send(seats[0], { type: 'quit' });
    const { playerId } = await join({ name: 'Ada', fresh: true, holding: seats[0] }, croupierToken);
    expect([playerId, await chipsOf(playerId)]).toEqual(['p5', 100]);
  });

  test('comes back to a stand with the chips that it brings', async () => {
    const { house } = testHouse();
    const { code, croupierToken } = await house.open({ stand: true });
    const { token } = await house.join(code, { name: 'Ada', chips: 30 }, croupierToken);
    await house.command(code, token, { id: 'x', type: 'quit' });
    await house.join(code, { holding: token, chips: 7 }, croupierToken);
    expect(await house.view(code)).toMatchObject({
      players: [{ id: 'p1', chips: 7, brought: 37 }],
      owed: [{ player: 'p1', chips: 30 }],
    });
  });

  test('has no place in a finished final from which it was removed, even in the croupier’s hands', async () => {
    const { seats, croupier, join, croupierToken, fault } = await played();
    await croupier('finish', { type: 'final', seats: 3 }, 'open', { type: 'remove', player: 'p1' }, 'finish');
    expect((await join({ name: 'Ada', holding: seats[0] }, croupierToken)).code).toBe('game-over');
    expect(await fault()).toBeNull();
  });
});

describe('any other device', () => {
  test.each(['Ada', ' ADA ', 'Ada.', 'Ada !', 'Аda'])('gets nothing by typing %j, wherever it does', async (name) => {
    const { house, code, seats, send, join } = await played();
    await send(seats[0], { type: 'quit' });
    const { token } = await house.watch(code, {});
    const answers = [
      join({ name }),
      join({ name }, seats[1]),
      house.watch(code, { name }),
      send(token, { type: 'queue', name }),
    ];
    for (const answer of answers) expect(await answer).toMatchObject({ code: 'name-taken', seat: { player: 'p1' } });
  });

  test('asks, and has the seat once the croupier accepts; the old device and its socket lose it', async () => {
    const { house, code, seats, send, croupier, ask, holderOf, view, fault, state } = await played();
    const link = { send() {}, close: vi.fn() };
    new Session(house, code, link, { token: seats[0] });
    await settle();
    const [owner, impostor] = [await ask('ada'), await ask('Ada')];
    expect([(await view()).asks.map(({ name }) => name), await holderOf(seats[0])]).toEqual([['Ada', 'Ada'], 'p1']);
    await croupier({ type: 'accept', asks: [owner.id, impostor.id] }, 'open');
    expect([await holderOf(owner.token), await holderOf(seats[0])]).toEqual(['p1', undefined]);
    expect(link.close).toHaveBeenCalled();
    expect(await send(owner.token, { type: 'bet', round: 2, bet: '1', stake: 800 })).toHaveProperty('version');
    expect((await send(impostor.token, { type: 'bet', round: 2, bet: '1', stake: 1 })).code).toBe('forbidden');
    expect((await view()).asks).toEqual([]);
    expect(await state()).toMatchObject({ gallery: [{ declined: true }], news: [{ name: 'Ada' }] });
    expect(await fault()).toBeNull();
  });

  test('hears, once it has the seat, the same answers to what it sent from the gallery', async () => {
    const { send, croupier, ask } = await played();
    const { id, token } = await ask('Ada');
    await croupier('open');
    const guess = { id: 'guess', type: 'guess', round: 2, colour: 'noir' };
    const bet = { id: 'bet', type: 'bet', round: 2, bet: '1', stake: 1, seen: { restarts: 0 } };
    const answers = [await send(token, guess), await send(token, bet)];
    await croupier({ type: 'accept', asks: [id] });
    expect(answers).toMatchObject([{ version: expect.any(Number) }, { code: 'forbidden' }]);
    expect([await send(token, guess), await send(token, bet)]).toEqual(answers);
    expect(await send(token, { ...bet, id: 'next', seen: { after: { id: 'bet' } } })).toHaveProperty('version');
  });

  test('loses the seat in its turn to the next that is accepted', async () => {
    const { croupier, ask, holderOf } = await played();
    const devices = [];
    for (let count = 0; count < 2; count += 1) {
      devices.push(await ask('Ada'));
      await croupier({ type: 'accept', asks: [devices.at(-1).id] });
    }
    expect([await holderOf(devices[0].token), await holderOf(devices[1].token)]).toEqual([undefined, 'p1']);
  });

  test('is refused, and gets nothing', async () => {
    const { croupier, croupierToken, send, seats, ask, holderOf, state, fault } = await played();
    const { id } = await ask('Ada');
    await croupier({ type: 'decline', asks: [id] });
    expect((await send(croupierToken, { type: 'accept', asks: [id] })).code).toBe('unknown-ask');
    expect([await holderOf(seats[0]), (await state()).gallery[0].declined, await fault()]).toEqual(['p1', true, null]);
  });

  test('is accepted with all the others, in a locked table’s last three and after its end', async () => {
    const { croupier, ask, holderOf, chipsOf, fault } = await played({ draws: 3 });
    await croupier({ type: 'remove', player: 'p1' }, { type: 'configure', locked: true });
    const asks = [await ask('Ada'), await ask('Bob')];
    await croupier({ type: 'accept', asks: asks.map(({ id }) => id) }, 'finish');
    asks.push(await ask('Cyd'));
    await croupier({ type: 'accept', asks: [asks[2].id] });
    expect(await Promise.all(asks.map(({ token }) => holderOf(token)))).toEqual(['p1', 'p2', 'p3']);
    expect([await chipsOf('p1'), await fault()]).toEqual([800, null]);
  });

  test('goes on waiting while the table is full', async () => {
    const { croupier, croupierToken, send, ask, view } = await played();
    await croupier({ type: 'remove', player: 'p1' }, { type: 'add-bots', count: 9 });
    const { id } = await ask('Ada');
    expect((await send(croupierToken, { type: 'accept', asks: [id] })).code).toBe('table-full');
    expect((await view()).asks).toHaveLength(1);
  });
});

describe('in a final', () => {
  async function inFinal() {
    const table = await played();
    await table.croupier('finish', { type: 'final', seats: 3 }, 'open');
    return table;
  }

  test('a finalist, a removed one and somebody in the gallery all get their place back', async () => {
    const { croupier, ask, holderOf, view, fault } = await inFinal();
    await croupier({ type: 'remove', player: 'p2' });
    const asks = [await ask('Ada'), await ask('Bob'), await ask('Dan')];
    await croupier({ type: 'accept', asks: asks.map(({ id }) => id) });
    expect(await Promise.all(asks.map(({ token }) => holderOf(token)))).toEqual(['p1', 'p2', 'p4']);
    const { players, gallery } = await view();
    expect([players, gallery].map((people) => people.map(({ id }) => id))).toEqual([['p1', 'p3', 'p2'], ['p4']]);
    expect(await fault()).toBeNull();
  });

  test('a finalist who was removed from the gallery, and then accepted, has their seat at the rematch', async () => {
    const { house, code, seats, send, croupier, ask, chipsOf, fault } = await inFinal();
    await send(seats[1], { type: 'quit' });
    await house.watch(code, { holding: seats[1] });
    await croupier({ type: 'remove', player: 'p2' });
    await croupier({ type: 'accept', asks: [(await ask('Bob')).id] }, 'finish', 'rematch');
    expect([await chipsOf('p2'), await fault()]).toEqual([100, null]);
  });

  test.each(['join', 'watch'])('a device whose owner the rematch has seated again can %s as them', async (as) => {
    const { house, code, seats, send, croupier, holderOf, view, fault } = await inFinal();
    await send(seats[3], { type: 'quit' });
    await croupier('finish', 'rematch');
    const { token } = await house[as](code, { name: 'Dan', holding: seats[3] });
    expect([await holderOf(token), (await view()).players.length, await fault()]).toEqual(['p4', 4, null]);
  });

  test('a finalist who leaves just before the first draw, in the same save, is still replaced', async () => {
    const { seats, send, croupier, view, fault } = await played();
    await croupier('finish', { type: 'final', seats: 3 });
    await Promise.all([view(), send(seats[1], { type: 'quit' }), croupier('open')]);
    expect([(await view()).players.map(({ id }) => id), await fault()]).toEqual([['p1', 'p3', 'p4'], null]);
  });

  test('somebody who left the gallery is back in it at once, or by asking, and has their seat at the rematch', async () => {
    const { seats, send, croupier, join, ask, holderOf, chipsOf, fault } = await inFinal();
    await send(seats[3], { type: 'quit' });
    expect((await join({ name: '' }, seats[3])).playerId).toBe('p4');
    await send(seats[3], { type: 'quit' });
    const { id, token } = await ask('Dan');
    await croupier({ type: 'accept', asks: [id] });
    await send(token, { type: 'quit' });
    await croupier('finish', 'rematch');
    expect([await holderOf(token), await chipsOf('p4'), await fault()]).toEqual(['p4', 100, null]);
  });
});

import { expect, test, vi } from 'vitest';
import { audit } from '../../analysis/audit/audit.ts';
import { Session } from '../feed/session.ts';
import { seatThree, testHouse } from '../testing/test-house.ts';
import { TICKET_MS } from './tickets.ts';

async function setUp() {
  const parts = testHouse();
  const table = await seatThree(parts.house);
  const ask = (member, token = table.croupierToken) => parts.house.ticket(table.code, token, { member });
  const claim = ({ ticket }, secret) => parts.house.claim(table.code, { ticket, secret });
  function connect(token) {
    const link = { send: vi.fn(), close: vi.fn() };
    new Session(parts.house, table.code, link, { token });
    const last = (type) =>
      link.send.mock.calls.map(([json]) => JSON.parse(json)).findLast((frame) => frame.type === type);
    return { link, last };
  }
  return { ...parts, ...table, ask, claim, connect };
}

test('a ticket for the desk works once, can be retried, and leaves the first token working', async () => {
  const { ask, claim, send, croupier, clock } = await setUp();
  const ticket = await ask('croupier');
  const [first, rival] = await Promise.all([claim(ticket, 'mine'), claim(ticket, 'theirs')]);
  expect([first.member, rival.code]).toEqual(['croupier', 'ticket-used']);
  expect(await send(first.token, { type: 'open' })).toHaveProperty('version');
  await croupier('launch');
  await clock.advance(2 * TICKET_MS);
  expect(await claim(ticket, 'mine')).toEqual(first);
  expect((await claim(ticket)).code).toBe('ticket-used');
});

test('a ticket lasts a minute, or until a newer one', async () => {
  const { ask, claim, clock } = await setUp();
  const [older, newer, late] = [await ask('p1'), await ask('p1'), await ask('p2')];
  await clock.advance(59_999);
  expect((await claim(older, 'a')).code).toBe('ticket-expired');
  expect((await claim(newer, 'a')).member).toBe('p1');
  await clock.advance(1);
  expect((await claim(late, 'a')).code).toBe('ticket-expired');
  expect((await claim({ ticket: 'guess' }, 'a')).code).toBe('unknown-ticket');
});

test('only the croupier makes tickets, and only for the desk or a seated person', async () => {
  const { ask, claim, seats, croupier } = await setUp();
  const ticket = await ask('p3');
  await croupier({ type: 'add-bots', count: 1 }, { type: 'remove', player: 'p3' });
  const answers = await Promise.all([ask('p1', ''), ask('p1', seats[0]), ask('p4'), ask('p3'), ask(7), claim(ticket)]);
  expect(answers.map(({ code }) => code).join(' ')).toBe(
    'unauthorized forbidden forbidden unknown-player invalid unknown-player',
  );
});

test('after a hand-over nothing of the old device works, on this server or the next', async () => {
  const { house, store, clock, code, ask, claim, croupier } = await setUp();
  const old = await house.join(code, { name: 'Dan', secret: 'old' });
  const READY = { id: 'sent-before', type: 'ready', round: 1 };
  await croupier('open');
  await house.command(code, old.token, READY);
  const firstTicket = await ask('p4');
  const between = await claim(firstTicket, 'between');
  const { ticket } = await ask('p4');
  await house.close();

  const next = testHouse({ store, clock }).house;
  const latest = await next.claim(code, { ticket, secret: 'new' });
  for (const { token } of [old, between]) expect((await next.command(code, token, READY)).code).toBe('unauthorized');
  expect((await next.join(code, { name: 'Eve', secret: 'old' })).code).toBe('unauthorized');
  expect((await next.claim(code, { ...firstTicket, secret: 'between' })).code).toBe('ticket-used');
  expect(await next.command(code, latest.token, { ...READY, id: 'new' })).toHaveProperty('version');
  expect(JSON.stringify([await next.view(code), await next.record(code)])).not.toMatch(/token|ticket|hash/i);
});

test('the socket of an old token is closed at once, and its seat no longer counts as connected', async () => {
  const { ask, claim, connect, seats, clock } = await setUp();
  const [old, other] = [connect(seats[0]), connect(seats[1])];
  await clock.advance(100);
  expect(other.last('status').connected).toEqual(['p1', 'p2']);
  await claim(await ask('p1'), 'new');
  expect([old, other].map(({ link }) => link.close.mock.calls.length)).toEqual([1, 0]);
  const again = connect(seats[0]);
  await clock.advance(100);
  expect([again.last('welcome').members, other.last('status').connected]).toEqual([[null], ['p2']]);
});

test('only the token of the croupier passes the lock', async () => {
  const { house, code, croupier, croupierToken, seats } = await setUp();
  await croupier({ type: 'configure', locked: true });
  expect((await house.join(code, { name: 'Dan', invited: true }, seats[0])).code).toBe('table-locked');
  expect((await house.join(code, { name: 'Dan' }, croupierToken)).playerId).toBe('p4');
});

test('the organiser revokes every paired desk and its spare ticket, also across a restart', async () => {
  const { house, store, code, croupierToken, ask, claim, send, connect, clock, seats } = await setUp();
  const paired = await claim(await ask('croupier'), 'child');
  const friend = await claim(await ask('croupier', paired.token), 'friend');
  const spare = await ask('croupier', paired.token);
  const { link } = connect(paired.token);
  await clock.advance(0);
  for (const token of [paired.token, seats[0]]) expect((await house.unpair(code, token)).code).toBe('forbidden');

  expect(await house.unpair(code, croupierToken)).toEqual({ revoked: true });
  expect(link.close).toHaveBeenCalled();
  expect((await claim(spare, 'again')).code).toBe('ticket-expired');
  const restarted = testHouse({ store }).house;
  for (const { token } of [paired, friend]) {
    expect((await send(token, { type: 'open' })).code).toBe('unauthorized');
    expect((await restarted.command(code, token, { id: 'x', type: 'open' })).code).toBe('unauthorized');
  }
  const next = await claim(await ask('croupier'), 'next');
  expect(await send(next.token, { type: 'open' })).toHaveProperty('version');
  expect(audit(code, (await house.record(code)).changes).fault).toBeNull();
});

test('a ticket for another seat waits for its holder’s consent, and one for the desk does not', async () => {
  const { house, code, ask, seats } = await setUp();
  const claimHolding = async (member) => house.claim(code, { ...(await ask(member)), holding: seats[0] });
  const { ticket } = await ask('p2');
  expect((await house.claim(code, { ticket, holding: seats[0] })).code).toBe('seat-held');
  expect((await house.claim(code, { ticket })).member).toBe('p2');
  expect([(await claimHolding('croupier')).member, (await claimHolding('p1')).member]).toEqual(['croupier', 'p1']);
});

test('a player whom the croupier brings back has a new token, and finished games are listed', async () => {
  const { house, code, seats, send, croupier, croupierToken } = await setUp();
  await croupier('open', { type: 'remove', player: 'p1' });
  const { playerId, token } = await house.join(code, { name: 'ada' }, croupierToken);
  const ready = { type: 'ready', round: 1 };
  expect([playerId, (await send(seats[0], ready)).code]).toEqual(['p1', 'unauthorized']);
  expect(await send(token, ready)).toHaveProperty('version');
  expect(await house.games(code)).toEqual({ games: [] });
  await croupier('finish', 'rematch');
  expect((await house.games(code)).games[0].ranking[2]).toEqual({ player: 'p1', name: 'ada', rank: 1, score: 100 });
});

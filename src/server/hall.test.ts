import { once } from 'node:events';
import { get } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { audit } from '../analysis/audit/audit.ts';
import { openSavedGame } from '../room/storage/saved-game.ts';
import { testHouse } from '../room/testing/test-house.ts';
import { applyChange } from '../table/evolve.ts';
import { viewOf } from '../table/view.ts';
import { codeOf } from './testing/http-client.ts';
import { testServer } from './testing/test-server.ts';

const DRAW = ['launch', 'close', { type: 'result', number: 1 }];
const FINAL = { type: 'final', seats: 3 };
const namesOf = (count) => Array.from({ length: count }, (_, index) => `Guest ${index + 1}`);
const withoutTime = ({ timeLeftMs, ...view }) => view;

/** A finished game of 14, which p1, p2 and p3 have won. */
async function finishedHall() {
  const server = await testServer();
  const table = await server.openTable({ wheel: 'real', tables: 2 }, namesOf(14));
  await table.croupier('open');
  for (const token of table.seats.slice(0, 3)) await table.send(token, { type: 'bet', round: 1, bet: '1', stake: 1 });
  await table.croupier(...DRAW, 'finish');
  const post = (path, body, token = undefined) => server.call('POST', table.path + path, { body, token });
  const ticketFor = async (member) => (await post('/tickets', { member }, table.croupierToken)).body.ticket;
  const record = async () => (await server.call('GET', `${table.path}/record`)).body;
  return { ...server, ...table, post, ticketFor, record };
}

test('a program follows a final and its rematch by the events, with the token that it had', async () => {
  const { socket, seats, croupier, send, view, state } = await finishedHall();
  const start = await state();
  const { frames, say } = await socket({ headers: { Authorization: `Bearer ${seats[8]}` } });
  await croupier(FINAL, 'open');
  say({ id: 'back', type: 'back', player: 'p2' });
  say({ id: 'bet', type: 'bet', round: 1, bet: '7', stake: 1 });
  await expect
    .poll(() => Object.fromEntries(frames.filter(({ id }) => id).map(({ id, type }) => [id, type])))
    .toEqual({ back: 'ack', bet: 'refused' });
  expect(withoutTime(viewOf(await state(), 0))).toEqual(withoutTime(await view()));

  await croupier('finish', 'rematch', 'open');
  expect(codeOf(await send(seats[8], { type: 'bet', round: 1, bet: '7', stake: 1 }))).toBe('200');
  const followed = () =>
    withoutTime(viewOf(frames.flatMap(({ changes = [] }) => changes).reduce(applyChange, start), 0));
  await expect.poll(followed).toEqual(withoutTime(await view()));
  expect(frames.findLast(({ type }) => type === 'status').connected).toEqual(['p9']);
});

test('a seat goes to another phone while its holder watches the final, and the record stays sound', async () => {
  const { croupier, post, ticketFor, seats, send, record, code } = await finishedHall();
  const early = await ticketFor('p8');
  await croupier(FINAL);
  const late = await ticketFor('p9');
  expect(codeOf(await post('/claims', { ticket: late, holding: seats[9] }))).toBe('409 seat-held');
  const claims = [await post('/claims', { ticket: early }), await post('/claims', { ticket: late })];
  expect(claims.map(({ body }) => body.member)).toEqual(['p8', 'p9']);
  const back = async (token) => codeOf(await send(token, { type: 'back', player: 'p1' }));
  expect([await back(seats[8]), await back(claims[1].body.token)]).toEqual(['401 unauthorized', '200']);
  expect(audit(code, (await record()).changes).fault).toBeNull();
});

test('a game that is saved during its final opens with everybody’s seat', async () => {
  const { croupier, record } = await finishedHall();
  await croupier(FINAL);
  const opened = await openSavedGame(testHouse().house.services, new Blob([JSON.stringify(await record())]));
  expect(opened.seatTokens).toHaveLength(14);
});

test('bad input names its field', async () => {
  const { openTable, call } = await testServer();
  const { join, send, croupierToken } = await openTable({ tables: 2 });
  const answers = [
    ...[{ tables: 21 }, { title: 'x'.repeat(61) }, { stand: 1 }].map((body) => call('POST', '/api/tables', { body })),
    ...[{ table: 3 }, { table: '1' }, { chips: 0 }].map((body) => join({ name: 'Dan', ...body })),
    send(croupierToken, { type: 'move', player: 'p1', table: 3 }),
    send(croupierToken, { type: 'final', seats: 13 }),
    send(croupierToken, { type: 'rematch', giveSeats: 'yes' }),
  ];
  expect(
    (await Promise.all(answers)).map(({ status, body }) => `${status} ${body.error.message.split('"')[1]}`),
  ).toEqual('tables title stand table table chips table seats giveSeats'.split(' ').map((field) => `400 ${field}`));
});

test('240 guests behind one address meet no limit, from their arrival to the end of the final', async () => {
  const { openTable, call, origin } = await testServer();
  const table = await openTable({ wheel: 'real', tables: 20 }, []);
  const answers = new Set();
  const first = [];
  async function all(people, act) {
    const answered = await Promise.all(people.map(act));
    for (const answer of answered) answers.add(codeOf(answer));
    return answered.map(({ body }) => body);
  }
  async function connect({ token }) {
    const screen = await table.socket({}, '?feed');
    screen.say({ type: 'hello', tokens: [token] });
    return screen;
  }
  const welcomed = (screens) => screens.every(({ frames }) => frames.some(({ members }) => members?.[0]));
  const story = () => call('GET', `${table.path}/story`);

  /** Not with `fetch`, which is slow for so many files. */
  async function download(path, encoding = 'identity') {
    const headers = { 'Accept-Language': 'fr', 'Accept-Encoding': encoding };
    const [response] = await once(get(origin + path, { headers }), 'response');
    answers.add(`${response.statusCode}`);
    return text(response);
  }
  /** What a phone does. Its socket looks the table up before it has a seat. */
  async function arrive(name) {
    const page = await download(`/${table.code}`);
    const assets = new Set(page.replace(/<meta name="extras-en"[^>]*>/, '').match(/[\w-]+\.(js|css|png)\b/g));
    expect(assets.size).toBeGreaterThan(5);
    for (const file of assets) await download(`/assets/${file}`, 'gzip');
    const screen = await table.socket({}, '?feed');
    screen.say({ type: 'hello', tokens: [] });
    first.push(screen);
    const seated = await table.join({ name, secret: `the secret of ${name}` });
    screen.say({ type: 'hello', tokens: [seated.body.token] });
    return seated;
  }

  // The server's clock stands still, so no allowance fills up again: this is harder than arriving within a minute.
  const guests = await all(namesOf(240), arrive);
  await table.croupier('open');
  await all(guests, ({ token }, index) =>
    table.send(token, { type: 'bet', round: 1, bet: index < 12 ? 'rouge' : 'noir', stake: 1 }),
  );
  // The old sockets are still open, as when the Wi-Fi has blinked.
  const again = await Promise.all(guests.map(connect));
  await expect.poll(() => welcomed([...first, ...again]), { timeout: 30_000 }).toBe(true);
  for (const { socket } of first) socket.terminate();
  await table.croupier(...DRAW, 'finish');
  await all(guests, story);

  await table.croupier({ type: 'final', seats: 12 }, 'open');
  const gallery = guests.slice(12);
  await all(gallery, ({ token }) => table.send(token, { type: 'back', player: guests[0].playerId }));
  await all(gallery, ({ token }) => table.send(token, { type: 'guess', round: 1, colour: 'rouge' }));
  await table.croupier(...DRAW, 'finish');
  expect((await all(guests, story)).at(-1).lines).toHaveLength(12);
  expect((await table.view()).gallery.filter(({ backs, points }) => backs && points === 1)).toHaveLength(228);
  expect(answers).toEqual(new Set(['200', '201']));
  expect([...first, ...again].flatMap(({ frames }) => frames.filter(({ type }) => type === 'refused'))).toEqual([]);
});

test('a stand is not also a hall', async () => {
  const { openTable, call } = await testServer();
  const refused = await call('POST', '/api/tables', { body: { stand: true, tables: 2 } });
  expect([refused.status, refused.body.error.message]).toEqual([400, expect.stringContaining('"tables"')]);
  const stand = await openTable({ stand: true }, []);
  expect((await stand.send(stand.croupierToken, { type: 'add-table' })).body.error.code).toBe('too-many-tables');
});

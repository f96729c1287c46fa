import { expect, test } from 'vitest';
import { COMMAND_TYPES } from '../protocol/schemas.ts';
import { testServer } from './testing/test-server.ts';

const SPIN = ['open', 'launch'];
const ZERO = [...SPIN, 'close', { type: 'result', number: 0 }];
const FINAL = [...ZERO, 'finish', { type: 'final', seats: 3 }];

/** For each command: who may send it, the steps after which it is in turn, its fields, and the table's settings. */
const CASES = {
  bet: ['player', ['open'], { bet: '7', stake: 1 }],
  undo: ['player', ['open']],
  clear: ['player', ['open']],
  repeat: ['player', [...ZERO, 'open']],
  ready: ['player', ['open']],
  choose: ['player', ZERO, { bet: '17', choice: 'half' }],
  quit: ['player spectator', []],
  guess: ['spectator', ['open'], { colour: 'noir' }],
  queue: ['spectator', [], { name: 'Eve' }],
  ask: ['spectator', [], { player: 'p1' }],
  accept: ['croupier', ['ask'], { asks: [8] }],
  decline: ['croupier', ['ask'], { asks: [8] }],
  'hand-back': ['croupier', [], { player: 'p4' }, { stand: true }],
  unqueue: ['spectator', []],
  open: ['croupier', []],
  launch: ['croupier', ['open']],
  close: ['croupier', SPIN],
  result: ['croupier', [...SPIN, 'close'], { number: 1 }],
  correct: ['croupier', ZERO, { number: 1 }],
  void: ['croupier', SPIN],
  pause: ['croupier', ['open']],
  resume: ['croupier', ['open', 'pause']],
  finish: ['croupier', ['open']],
  advance: ['croupier', [], { player: 'p1', chips: 5 }],
  'take-back': ['croupier', [{ type: 'advance', player: 'p1', chips: 5 }], { player: 'p1', chips: 5 }],
  remove: ['croupier', [], { player: 'p2' }],
  rename: ['croupier', [], { player: 'p1', name: 'Ida' }],
  'add-time': ['croupier', ['open'], { minutes: 5 }],
  'add-bots': ['croupier', [], { count: 1 }],
  practice: ['croupier', []],
  rematch: ['croupier', ['finish']],
  team: ['croupier', [], { player: 'p1', members: ['Léa'] }],
  invite: ['croupier', [], { guests: [{ name: 'Inès' }] }],
  uninvite: ['croupier', [{ type: 'invite', guests: [{ name: 'Inès' }] }]],
  'add-table': ['croupier', []],
  'name-table': ['croupier', [], { table: 1, name: 'Les Loups' }],
  move: ['croupier', ['add-table'], { player: 'p1', table: 2 }],
  swap: ['croupier', [], { player: 'p1', with: 'p2' }],
  final: ['croupier', [...ZERO, 'finish'], { seats: 3 }],
  'call-off': ['croupier', FINAL],
  back: ['spectator', FINAL, { player: 'p1' }],
  configure: ['croupier', [], { locked: true }],
};

async function setUp(steps, settings) {
  const { openTable, call } = await testServer();
  const [table, other] = [await openTable({ wheel: 'real', ...settings }, []), await openTable()];
  for (const name of ['Ada', 'Bob', 'Cyd', 'Dan']) {
    const { body } = await call('POST', `${table.path}/players`, { body: { name }, token: table.croupierToken });
    table.seats.push(body.token);
  }
  const spectator = (await call('POST', `${table.path}/spectators`)).body.token;
  await table.croupier({ type: 'remove', player: 'p4' });
  for (const step of steps) {
    await (step === 'ask' ? table.send(spectator, { type: 'ask', player: 'p1' }) : table.croupier(step));
    const bet = { type: 'bet', round: 1, bet: '17', stake: 2 };
    if (step === 'open') for (const token of table.seats.slice(0, 3)) await table.send(token, bet);
  }
  const members = { player: table.seats[0], spectator, croupier: table.croupierToken };
  const strangers = {
    nobody: undefined,
    'a made-up token': 'x'.repeat(32),
    'a removed player': table.seats[3],
    'another table’s player': other.seats[0],
    'another table’s croupier': other.croupierToken,
  };
  const expected = (allowed) => [
    ...Object.entries(strangers).map(([who, token]) => [who, token, 401]),
    ...Object.entries(members).flatMap(([who, token]) => (allowed.includes(who) ? [] : [[who, token, 403]])),
  ];
  return { call, table, members, expected };
}

test('every command has a case', () => expect(Object.keys(CASES).sort()).toEqual([...COMMAND_TYPES].sort()));

test.each(Object.keys(CASES))('%s is taken from its own role alone, over HTTP and the socket', async (type) => {
  const [allowed, steps, fields, settings] = CASES[type];
  const { table, members, expected } = await setUp(steps, settings);
  const before = await table.view();
  const command = { type, round: before.round, ...fields };
  const { say, frames } = await table.socket();
  for (const [who, token, status] of expected(allowed)) {
    expect((await table.send(token, command)).status, who).toBe(status);
    say({ ...command, id: who, token });
  }
  const refused = () => Object.fromEntries(frames.flatMap(({ id, status }) => (id ? [[id, status]] : [])));
  await expect.poll(refused).toEqual(Object.fromEntries(expected(allowed).map(([who, , status]) => [who, status])));
  expect(await table.view()).toEqual(before);
  expect((await table.send(members[allowed.split(' ')[0]], command)).status).toBe(200);
});

test.each(['join', 'watch', 'hurry', 'hold', 'promote', 'land'])('the room’s own %s cannot be sent', async (type) => {
  const { table } = await setUp(['open']);
  expect((await table.send(table.croupierToken, { type, name: 'Eve' })).status).toBe(400);
});

test.each([
  ['POST', '/tickets', 201],
  ['DELETE', '', 200],
])('%s %s is the croupier’s alone', async (method, path, success) => {
  const { call, table, expected } = await setUp([]);
  const ask = async (token) => (await call(method, table.path + path, { token, body: { member: 'p1' } })).status;
  for (const [who, token, status] of expected('croupier')) expect(await ask(token), who).toBe(status);
  expect(await ask(table.croupierToken)).toBe(success);
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { COMMAND_TYPES } from '../protocol/schemas.ts';
import { testServer } from './testing/test-server.ts';

const AWKWARD = [
  '__proto__',
  'constructor',
  'toString',
  '',
  '\u0000',
  '\ud800',
  'croupier',
  'room',
  1e308,
  -0,
  2 ** 53,
];
const junk = fc.oneof(fc.jsonValue({ maxDepth: 3 }), fc.constantFrom(...AWKWARD), fc.string({ unit: 'binary' }));
/** Mostly plausible, so that requests get past the first check and reach the later ones. */
const mostly = (...values) => fc.oneof({ weight: 9, arbitrary: fc.constantFrom(...values) }, junk);

const anyCommand = fc.record({
  id: fc.oneof({ weight: 9, arbitrary: fc.uuid() }, junk),
  type: mostly(...COMMAND_TYPES, 'bet', 'bet', 'open', 'hello', 'react', 'ping', 'land'),
  round: mostly(0, 1, 1, 2),
  bet: mostly('7', 'rouge', '3-4', 'cheval 1 2'),
  stake: mostly(1, 5, 0, 2.5, 101),
  number: mostly(0, 7, 37),
  choice: mostly('half', 'leave'),
  colour: mostly('rouge'),
  player: mostly('p2', 'p9'),
  member: mostly('p2', 'croupier'),
  name: mostly('Eve', 'Ada'),
  chips: mostly(1),
  count: mostly(1, 12),
  minutes: mostly(5),
  tokens: mostly([], ['x']),
  secret: mostly('s'),
  ticket: mostly('t'),
});
const anySettings = fc.dictionary(
  fc.constantFrom('rules', 'chips', 'minutes', 'minStake', 'wheel', 'bots', '__proto__'),
  junk,
  { maxKeys: 2 },
);
const anyText = fc.oneof(
  { weight: 8, arbitrary: anyCommand.map((command) => JSON.stringify(command)) },
  fc.oneof(junk, anySettings).map((value) => JSON.stringify(value)),
  fc.string({ unit: 'binary' }),
  fc.tuple(anyCommand, fc.nat(200)).map(([command, length]) => JSON.stringify(command).slice(0, length)),
);
const anySender = fc.nat(3);
const OPTIONS = { seed: 5, numRuns: 25, endOnFailure: true };

async function freshTable(server) {
  const table = await server.openTable();
  await table.croupier('open');
  await server.clock.advance(5_000);
  return { table, tokens: [table.croupierToken, ...table.seats.slice(0, 2), 'nobody'] };
}

test('no request crashes a route, and a refusal changes nothing', async () => {
  const server = await testServer();
  const statuses = new Set();
  const route = fc.oneof(
    { weight: 5, arbitrary: fc.constant('TABLE/commands') },
    {
      weight: 3,
      arbitrary: fc.constantFrom('TABLE/players', 'TABLE/spectators', 'TABLE/tickets', 'TABLE/claims', '/api/tables'),
    },
    fc
      .tuple(fc.constantFrom('/api/tables/', '/assets/', '/'), mostly('%', '%00', '..%2f..%2fpackage.json', 'a/b/c'))
      .map(([at, rest]) => `${at}${rest}`.toWellFormed()),
  );
  const request = fc.tuple(fc.constantFrom('POST', 'POST', 'POST', 'POST', 'GET', 'PUT'), route, anySender, anyText);
  const property = fc.asyncProperty(fc.array(request, { minLength: 40, maxLength: 40 }), async (requests) => {
    const { table, tokens } = await freshTable(server);
    for (const [method, path, sender, body] of requests) {
      const before = await server.house.view(table.code);
      const response = await fetch(server.origin + path.replace('TABLE', table.path), {
        method,
        headers: { Authorization: `Bearer ${tokens[sender]}` },
        body: method === 'GET' ? undefined : body,
      });
      const answer = await response.text();
      statuses.add(response.status);
      expect(response.status, answer).toBeLessThan(500);
      if (response.ok) continue;
      expect(JSON.parse(answer).error).toMatchObject({ code: expect.any(String), message: expect.any(String) });
      expect(await server.house.view(table.code)).toEqual(before);
    }
  });
  await fc.assert(property, OPTIONS);
  expect([...statuses]).toEqual(expect.arrayContaining([200, 201, 400, 401, 403, 404, 409]));
  expect(server.reports).toEqual([]);
});

test('no frame crashes a socket, each gets one answer, and a refusal changes nothing', async () => {
  const server = await testServer();
  const kinds = new Set();
  const frame = fc.oneof({ weight: 9, arbitrary: anyText }, fc.uint8Array());
  const property = fc.asyncProperty(
    anySender,
    fc.array(frame, { minLength: 40, maxLength: 40 }),
    async (sender, sent) => {
      const { table, tokens } = await freshTable(server);
      const { socket, frames } = await table.socket({ headers: { Authorization: `Bearer ${tokens[sender]}` } });
      const answers = () => frames.filter(({ type }) => ['ack', 'refused', 'pong', 'welcome'].includes(type));
      const answered = (count) => expect.poll(() => answers().length, { interval: 1 }).toBe(count);
      await answered(1);
      for (const [index, each] of sent.entries()) {
        const before = await server.house.view(table.code);
        socket.send(each);
        await answered(index + 2);
        const { type, status = 200 } = answers().at(-1);
        kinds.add(type);
        expect(status).toBeLessThan(500);
        if (type !== 'ack') expect(await server.house.view(table.code)).toEqual(before);
      }
      socket.close();
    },
  );
  await fc.assert(property, OPTIONS);
  expect([...kinds].sort()).toEqual(['ack', 'pong', 'refused', 'welcome']);
  expect(server.reports).toEqual([]);
});

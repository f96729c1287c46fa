// What the hosted edition does that a laptop does not.
import { once } from 'node:events';
import { describe, expect, onTestFinished, test } from 'vitest';
import { audit } from '../../src/analysis/audit/audit.ts';
import { PRIVATE_AFTER_MS } from '../../src/room/access/privacy.ts';
import { codeOf } from '../../src/server/testing/http-client.ts';
import { GUESSES_PER_ADDRESS } from '../../src/server/visitors.ts';
import { ERASURE_STEP_MS, FREE_EACH_DAY, KEPT_MS, SLEEP_MS } from '../../src/server/worker/usage.ts';
import { scratchFolder } from '../support/cli.ts';
import { spawnProbed } from './runtime.ts';
import { testServer } from './test-server.ts';

const DAY_MS = 86_400_000;
const BET = { type: 'bet', round: 1, bet: '7', stake: 1 };
const from = (address) => ({ headers: { 'CF-Connecting-IP': address } });
const heard = ({ frames }, type) => expect.poll(() => frames.filter((frame) => frame.type === type).length);

async function screenOf(table, token, query = '?feed') {
  const screen = await table.socket({}, query);
  screen.say({ type: 'hello', tokens: [token] });
  await heard(screen, 'welcome').toBe(1);
  return screen;
}

describe('expiry', () => {
  test('a table is erased 30 days after its croupier last used it, whatever its guests do', async () => {
    const { openTable, clock, probe, call } = await testServer();
    const table = await openTable();
    const state = () => probe('table', table.code, 'state');
    await clock.advance(10 * DAY_MS);
    await table.croupier('open');
    await clock.advance(KEPT_MS - 1);
    expect(codeOf(await table.send(table.seats[0], BET))).toBe('200');
    const guest = await screenOf(table, table.seats[0]);
    await clock.advance(ERASURE_STEP_MS + 1);
    await expect.poll(state).toMatchObject({ stored: [], erasesInMs: null });
    await expect.poll(() => guest.frames.at(-1).error?.code).toBe('unknown-table');
    expect(codeOf(await call('GET', table.path, { token: table.croupierToken }))).toBe('404 unknown-table');
  });

  test('opening the desk counts as using it', async () => {
    const { openTable, clock, probe } = await testServer();
    const table = await openTable();
    await clock.advance(20 * DAY_MS);
    await screenOf(table, table.croupierToken);
    await expect
      .poll(() => probe('table', table.code, 'state'))
      .toMatchObject({ erasesInMs: KEPT_MS + ERASURE_STEP_MS });
  });

  test('a table that is deleted, or that never was, leaves nothing', async () => {
    const { openTable, probe, call } = await testServer();
    const { code, path, croupierToken } = await openTable();
    await call('DELETE', path, { token: croupierToken });
    await call('GET', '/api/tables/ZZZZZZ');
    for (const name of [code, 'ZZZZZZ'])
      await expect.poll(() => probe('table', name, 'state')).toMatchObject({ stored: [], erasesInMs: null });
  });

  test('after a day it is private, unless its croupier’s screen is still connected', async () => {
    const { openTable, clock, call } = await testServer();
    const [left, shown] = [await openTable(), await openTable()];
    await screenOf(shown, shown.croupierToken);
    await clock.advance(PRIVATE_AFTER_MS + 2 * SLEEP_MS);
    const answers = [call('GET', left.path), call('GET', left.path, { token: left.seats[0] }), call('GET', shown.path)];
    expect((await Promise.all(answers)).map(({ status }) => status)).toEqual([404, 200, 200]);
  });
});

describe('sleep', () => {
  test('open tabs cost nothing after a few minutes, the clock stops, and one frame wakes them all', async () => {
    const { openTable, clock, probe } = await testServer();
    const table = await openTable({ minutes: 45 });
    const [stage, phone] = [await screenOf(table, table.croupierToken), await screenOf(table, table.seats[0])];
    await table.croupier('open');
    await clock.advance(SLEEP_MS + 20_000);
    await heard(phone, 'asleep').toBe(1);
    await expect.poll(() => probe('table', table.code, 'state')).toMatchObject({ isAwake: false });
    const before = await probe('bill');
    phone.say({ type: 'beat' });
    await heard(phone, 'beat').toBe(1);
    await clock.advance(DAY_MS / 2);
    expect(await probe('bill')).toEqual(before);

    phone.say({ type: 'ping' });
    await heard(stage, 'feed').toBe(2);
    await heard(phone, 'pong').toBe(1);
    expect((await table.view()).timeLeftMs).toBeGreaterThan(41 * 60_000);
  });

  test('a program’s socket keeps its token while the table sleeps', async () => {
    const { openTable, clock } = await testServer();
    const table = await openTable();
    await table.croupier('open');
    const program = await screenOf(table, table.seats[0], '');
    await clock.advance(2 * SLEEP_MS);
    program.say({ ...BET, id: 'late' });
    await expect.poll(() => program.frames.find(({ id }) => id === 'late')?.type).toBe('ack');
  });

  test('bets that come together share a row', async () => {
    const { openTable, probe } = await testServer();
    const table = await openTable();
    const screens = await Promise.all(table.seats.map((seat) => screenOf(table, seat, '')));
    await table.croupier('open');
    await probe('set', { isStepped: true });
    onTestFinished(() => probe('set', { isStepped: false }));
    const before = await probe('bill');
    for (const { say } of screens) say({ ...BET, id: 'a' });
    await probe('advance', 200, before.messages + 3);
    for (const screen of screens) await heard(screen, 'ack').toBe(1);
    expect((await probe('bill')).rowsWritten - before.rowsWritten).toBe(1);
  });
});

describe('limits', () => {
  const wrongCode = (index) =>
    `/api/tables/BBB${[...String(index + 100)].map((digit) => 'CDFGHJKLMN'[digit]).join('')}`;

  test('wrong codes are counted across tables and restarts, and lock out no guest and no other address', async () => {
    const { openTable, call, probe } = await testServer();
    const [ours, other] = [await openTable(), await openTable({}, [])];
    const guess = (index) => call('GET', wrongCode(index), from('203.0.113.7'));
    await call('GET', ours.path, from('203.0.113.7'));
    const answers = await Promise.all(Array.from({ length: 130 }, (_, index) => guess(index)));
    expect(answers.filter(({ status }) => status === 404)).toHaveLength(GUESSES_PER_ADDRESS.burst);
    await expect(probe('gate', 'restart')).rejects.toThrow();
    expect(codeOf(await call('GET', other.path, from('203.0.113.7')))).toBe('429 rate-limited');
    expect(codeOf(await call('GET', ours.path, from('203.0.113.7')))).toBe('200');
    expect(codeOf(await call('GET', other.path, from('203.0.113.8')))).toBe('200');
    expect(JSON.stringify(await probe('gate', 'kept'))).not.toContain('203.0.113');
  });

  test.each([0, 240])('one address that opens tables of %i bots is stopped at half of the day', async (bots) => {
    const { call, probe } = await testServer();
    const before = await probe('bill');
    const open = (address) => call('POST', '/api/tables', { body: { tables: 20, bots }, ...from(address) });
    let opened = 0;
    while ((await open('203.0.113.7')).status === 201) opened += 1;
    expect(opened).toBeGreaterThan(20);
    expect(opened * bots).toBeLessThanOrEqual(FREE_EACH_DAY.bots / 2);
    expect((await probe('bill')).rowsWritten - before.rowsWritten).toBeLessThan(FREE_EACH_DAY.rowsWritten / 2);
    expect([codeOf(await open('203.0.113.7')), codeOf(await open('203.0.113.8'))]).toEqual(['429 share-spent', '201']);
  });

  test('an address that keeps tables awake is sent away at half of the day, and is back the next', async () => {
    const { openTable, probe, clock, call } = await testServer();
    const table = await openTable();
    const screen = await screenOf(table, table.seats[0], '');
    const closed = once(screen.socket, 'close');
    await probe('spend', '127.0.0.1', { seconds: 0.4975 * FREE_EACH_DAY.seconds });
    for (let minutes = 0; minutes < 4; minutes += 2) {
      await table.view();
      await clock.advance(120_000);
    }
    await closed;
    expect(screen.frames.at(-1).error.code).toBe('share-spent');
    expect([
      (await call('GET', table.path)).status,
      (await call('GET', table.path, from('203.0.113.8'))).status,
    ]).toEqual([429, 200]);
    await clock.advance(DAY_MS);
    expect(codeOf(await call('GET', table.path, { token: table.seats[0] }))).toBe('200');
  });
});

test.each([
  ['Exceeded allowed rows written in Durable Objects free tier.', '503 allowance-spent'],
  ['Internal error in Durable Object storage.', '503 storage-failed'],
])('after "%s" the clock stops, and nothing acknowledged is lost', async (failure, refusal) => {
  const { openTable, probe, clock, call } = await testServer();
  const table = await openTable({ minutes: 45 });
  await table.croupier('open');
  await table.send(table.seats[0], BET);
  await probe('set', { failure });
  expect(codeOf(await table.send(table.seats[1], BET))).toBe(refusal);
  expect(codeOf(await call('POST', '/api/tables'))).toBe(refusal);
  await clock.advance(2 * SLEEP_MS);
  expect(codeOf(await table.send(table.seats[1], BET))).toBe(refusal);
  await probe('set', { failure: '' });
  expect(codeOf(await table.send(table.seats[2], BET))).toBe('200');
  expect(await table.view()).toMatchObject({ timeLeftMs: 45 * 60_000, bets: [{ player: 'p1' }, { player: 'p3' }] });
});

test('a redeployment while the ball runs keeps the bets, applies none twice, and gives phones their time', async () => {
  const data = ['--data', scratchFolder(onTestFinished)];
  const first = await spawnProbed(data, onTestFinished);
  const table = await first.openTable({});
  await table.croupier('open');
  const phone = await screenOf(table, table.seats[0], '');
  phone.say({ ...BET, id: 'once' });
  await heard(phone, 'ack').toBe(1);
  await table.croupier('launch');
  await first.stop();

  const { clock, call } = await spawnProbed([...data, '--port', first.port], onTestFinished);
  const again = await screenOf(table, table.seats[0], '');
  again.say({ ...BET, id: 'once' });
  await heard(again, 'ack').toBe(1);
  expect(codeOf(await table.send(table.seats[1], BET))).toBe('200');
  expect(await table.view()).toMatchObject({ phase: 'spinning', bets: [{ stake: 1 }, { stake: 1 }] });
  await clock.advance(40_000);
  expect((await table.view()).history).toHaveLength(1);
  expect(audit(table.code, (await call('GET', `${table.path}/record`)).body.changes).fault).toBeNull();
});

test('a code has six letters, in either case', async () => {
  const { openTable, call } = await testServer();
  const { code, path } = await openTable();
  expect([code.length, (await call('GET', path.toLowerCase())).body.code]).toEqual([6, code]);
});

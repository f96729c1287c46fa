import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, inject, onTestFinished, test } from 'vitest';
import { BIN, roulette, scratchFolder, spawnServer } from './support/cli.ts';
import { betThroughKill } from './support/failover.ts';
import { freePort } from './support/free-port.ts';
import { betUntilStopped, croupier, openGame, resendAndCheck } from './support/kills.ts';
import { startPgBouncer } from './support/pgbouncer.ts';
import { query } from './support/postgres.ts';
import { hasPostgres, postgresForFile } from './support/postgres-test.ts';
import { faultyNetwork } from './support/proxy.ts';

const bet = (stake, position = 'rouge') => ({ type: 'bet', round: 1, bet: position, stake });
const latest = ({ frames }, wanted) => frames.findLast(({ type }) => type === wanted);
const codeOf = ({ body }) => body.error?.code;

async function listen(table, hello = undefined) {
  const listener = await table.socket();
  listener.socket.on('error', () => {});
  if (hello) listener.say({ type: 'hello', ...hello });
  await expect.poll(() => latest(listener, hello ? 'welcome' : 'view')).toBeDefined();
  return listener;
}

/** The record's events, once `roulette audit` has passed it. */
async function auditedEvents(server, code) {
  const { body } = await server.call('GET', `/api/tables/${code}/record`);
  const file = join(scratchFolder(onTestFinished), 'record.json');
  writeFileSync(file, JSON.stringify(body));
  expect(roulette(['audit', file])).toMatchObject({ status: 0, stderr: '' });
  return body.changes.flatMap(({ events }) => events);
}

describe.skipIf(!hasPostgres)('servers that share PostgreSQL', () => {
  const postgres = postgresForFile();

  async function startServers(count = 2) {
    const args = ['--database', await postgres().newDatabase()];
    return Promise.all(Array.from({ length: count }, () => spawnServer(args, onTestFinished)));
  }

  /** One table, as each of two servers gives it. */
  async function sharedTable() {
    const [a, b] = await startServers();
    const here = await a.openTable();
    return { a, b, here, there: b.table(here.code, here.croupierToken, here.seats), seats: here.seats };
  }

  test('start together on an empty database', async () => {
    const servers = await startServers(4);
    const { code } = await servers[0].openTable();
    for (const server of servers) expect((await server.table(code).view()).players).toHaveLength(3);
  });

  test('never read or refuse from the past, and apply an id once', async () => {
    const { here, there, seats } = await sharedTable();
    expect(codeOf(await there.send(seats[0], bet(1)))).toBe('bets-closed');
    await here.croupier('open');
    for (let turn = 0; turn < 10; turn += 1) {
      const [one, other] = turn % 2 ? [here, there] : [there, here];
      const { version } = (await one.send(seats[0], bet(100))).body;
      expect(await other.view()).toMatchObject({ version, bets: [{ stake: 100 }] });
      // The other server last saw a player with no chips.
      await one.send(seats[0], { type: 'clear', round: 1 });
      expect((await other.send(seats[0], bet(1))).status).toBe(200);
      await one.send(seats[0], { type: 'clear', round: 1 });
    }

    for (let turn = 0; turn < 10; turn += 1) {
      const twice = { ...bet(1), id: `twice${turn}` };
      const [first, second] = await Promise.all([here, there].map((table) => table.send(seats[1], twice)));
      expect([first.status, second.body]).toEqual([200, first.body]);
    }
    expect((await there.view()).bets).toMatchObject([{ stake: 10 }]);

    // 120 chips are asked of a player who has 100.
    const rush = Array.from({ length: 40 }, (_, turn) => (turn % 2 ? here : there).send(seats[2], bet(3, 'noir')));
    const refusals = (await Promise.all(rush)).map(codeOf).filter(Boolean);
    expect(refusals).toEqual(Array(7).fill('not-enough-chips'));
    expect((await here.view()).bets).toMatchObject([{ stake: 10 }, { stake: 99 }]);
  });

  test('pass on presence, reactions, a hand-over and a deletion', async () => {
    const { a, b, here, there, seats } = await sharedTable();
    const ada = await listen(here, { tokens: [seats[0]] });
    const stage = await listen(there, { tokens: [], reactions: true });
    const { spectatorId, token } = (await b.call('POST', `${here.path}/spectators`, { body: {} })).body;
    const fan = await listen(here, { tokens: [token], watching: true });
    await expect.poll(() => latest(stage, 'status')).toMatchObject({ connected: ['p1'], watching: 1 });
    fan.say({ type: 'react', reaction: 'bravo' });
    await expect
      .poll(() => latest(stage, 'reactions')?.reactions)
      .toEqual([{ member: spectatorId, reaction: 'bravo' }]);

    const asked = await a.call('POST', `${here.path}/tickets`, { token: here.croupierToken, body: { member: 'p1' } });
    const claim = (server) => server.call('POST', `${here.path}/claims`, { body: { ticket: asked.body.ticket } });
    const claimed = await claim(b);
    expect((await here.send(seats[0], { type: 'quit' })).status).toBe(401);
    expect(codeOf(await claim(a))).toBe('ticket-used');
    await expect.poll(() => ada.socket.readyState).toBe(ada.socket.CLOSED);
    await expect.poll(() => latest(stage, 'status').connected).toEqual([]);
    await there.croupier('open');
    expect((await here.send(claimed.body.token, bet(1))).status).toBe(200);

    expect((await a.call('DELETE', here.path, { token: here.croupierToken })).status).toBe(200);
    expect((await b.call('GET', here.path)).status).toBe(404);
    expect(codeOf(await there.send(seats[1], bet(1)))).toBe('unknown-table');
    await expect.poll(() => stage.socket.readyState).toBe(stage.socket.CLOSED);
  });

  test('play on when one is killed mid-spin, with one number a draw and every acknowledged bet', async () => {
    const [a, b, doomed] = await startServers(3);
    // Every server runs the automatic croupier of this table, so they race for each of its steps.
    const automatic = await doomed.openTable({ bots: 3, drawSeconds: 25 }, []);
    await automatic.croupier('open');
    const watchers = await Promise.all([a, b].map((server) => listen(server.table(automatic.code))));
    // Only the doomed server knows of this one, whose ball is dropping at the kill.
    const dropping = await openGame(doomed, 'virtual');
    const game = await openGame(doomed, 'virtual');
    let drawn = null;
    let alive = [a, doomed];
    async function kill() {
      await croupier(doomed, dropping, 'open', 'launch', 'close');
      drawn = (await doomed.table(dropping.code).view()).spin.number;
      await doomed.stop('SIGKILL');
      alive = [a, a];
    }

    const table = a.table(game.code, game.croupierToken);
    const originOf = (seat) => alive[seat % 2].origin;
    const { screens, accepted, staked } = await betThroughKill(table, game, originOf, kill, onTestFinished);
    expect(staked).toEqual(accepted);
    await table.croupier('close');
    const { number } = (await b.table(game.code).view()).spin;
    for (const screen of screens) await expect.poll(() => screen.view.history).toEqual([number]);
    await expect.poll(async () => (await b.table(dropping.code).view()).history).toEqual([drawn]);
    await expect.poll(async () => (await b.table(automatic.code).view()).history.length).toBeGreaterThan(0);
    await a.table(automatic.code, automatic.croupierToken).croupier('pause');

    for (const { code } of [game, dropping, automatic]) {
      const steps = (await auditedEvents(a, code)).map(({ type }) => type);
      expect(steps.filter((type) => /^(opened|closed|settled)$/.test(type)).join()).toMatch(
        /^(opened,closed,settled,?)+(opened)?(,closed)?$/,
      );
    }
    const { history } = await a.table(automatic.code).view();
    for (const { frames } of watchers) {
      const told = () => frames.flatMap(({ changes = [] }) => changes).flatMap(({ events }) => events);
      await expect
        .poll(() => told().flatMap((event) => (event.type === 'settled' ? [event.number] : [])))
        .toEqual(history);
    }
  });

  test.each(['fast', 'immediate'])('pause while PostgreSQL is down (%s stop), and lose nothing', async (mode) => {
    const servers = await startServers();
    const game = await openGame(servers[0]);
    await croupier(servers[0], game, 'open');
    const tables = servers.map((server) => server.table(game.code));
    const listeners = await Promise.all(tables.map((table) => listen(table, { tokens: [] })));
    async function tableTime(listener) {
      const known = latest(listener, 'pong');
      listener.say({ type: 'ping' });
      await expect.poll(() => latest(listener, 'pong')).not.toBe(known);
      return latest(listener, 'pong').now;
    }

    await betUntilStopped(servers[0], [game], 60, () => postgres().stop(mode));
    try {
      for (const [index, listener] of listeners.entries()) {
        // The second server has had no command to fail on.
        await expect.poll(() => latest(listener, 'status').saving).toBe(false);
        const stoppedAt = await tableTime(listener);
        expect((await tables[index].send(game.croupierToken, { type: 'pause' })).status).toBe(503);
        expect((await servers[index].call('GET', '/healthz')).status).toBe(200);
        expect(await tableTime(listener)).toBe(stoppedAt);
      }
    } finally {
      await postgres().start();
    }

    for (const listener of listeners) await expect.poll(() => latest(listener, 'status').saving).toBe(true);
    const found = await resendAndCheck(servers[1], game);
    expect(found).toMatchObject({ problems: [], resent: 12 });
    await croupier(servers[0], game, 'launch', 'close', { type: 'result', number: 17 });
    const { version } = await tables[0].view();
    await expect.poll(() => latest(listeners[1], 'changes').changes.at(-1).version).toBe(version);
    await auditedEvents(servers[1], game.code);
  });

  test('stop on SIGTERM although the database has gone silent', async () => {
    const url = new URL(await postgres().newDatabase());
    const network = await faultyNetwork(url.port, onTestFinished);
    url.port = network.port;
    // From the signal on, the server's timers run fifty times as fast.
    const hurry = `process.on('SIGTERM', () => {
      const after = setTimeout;
      globalThis.setTimeout = (run, ms) => after(run, ms / 50);
    })`;
    const launcher = [process.execPath, '--import', `data:text/javascript,${encodeURIComponent(hurry)}`, BIN];
    const server = await spawnServer(['--database', url.href], onTestFinished, launcher);
    await server.openTable();
    network.blackHole();
    expect(await server.stop('SIGTERM')).toBe(0);
  });

  test.skipIf(!inject('pgbouncer'))('work through PgBouncer, and say how to trust its certificate', async () => {
    const { url, certificate } = await startPgBouncer(
      inject('pgbouncer'),
      await postgres().newDatabase(),
      onTestFinished,
    );
    const serve = (query) => spawnServer(['--database', `${url}?${query}`], onTestFinished);
    await expect(serve('sslmode=require')).rejects.toThrow(/stopped: The certificate.*sslrootcert=.*no-verify.*\n$/);
    const [a, b] = await Promise.all(
      ['sslmode=no-verify', `sslmode=verify-full&sslrootcert=${certificate}`].map(serve),
    );
    const { code } = await a.openTable();
    expect((await b.table(code).view()).players).toHaveLength(3);
  });

  test('say in one line, without the password, why a database cannot be used', async () => {
    const url = new URL(await postgres().newDatabase());
    await query(url.href, 'CREATE TABLE roulette_format AS SELECT 999 AS version');
    const changed = (parts) => Object.assign(new URL(url), parts);
    for (const [database, line] of [
      [url, /^.*comes from a newer version.*\n$/],
      [changed({ port: await freePort() }), /^Cannot use the database.*ECONNREFUSED.*\n$/],
      [new URL(await postgres().newDatabase('LATIN1')), /^.*is in LATIN1.*must be in UTF-8.*\n$/],
      [changed({ password: 'not-the-right-one' }), /^Cannot use the database.*authentication failed.*\n$/],
    ]) {
      const args = [
        'serve',
        '--host',
        '127.0.0.1',
        '--port',
        '0',
        '--no-open',
        '--data',
        scratchFolder(onTestFinished),
      ];
      const { status, stdout, stderr } = roulette(args, { DATABASE_URL: database.href });
      expect([status, stdout]).toEqual([1, '']);
      expect(stderr).toMatch(line);
      expect(stderr).not.toContain(database.password);
    }
  });
});

import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { MemoryStore } from '../../src/room/storage/memory-store.ts';
import { DATABASE_FILE } from '../../src/store/sqlite-file.ts';
import { HOLD_MS } from '../../src/table/ritual/timing.ts';
import { BIG_SCREEN, browserTest, inPhase, party, snap, tap, textOf } from '../support/browser.ts';
import { BIN, roulette, scratchFolder, spawnServer } from '../support/cli.ts';
import { betUntilStopped, croupier, killRepeatedly, openGame, PHASES, resendAndCheck } from '../support/kills.ts';

const BET = { type: 'bet', round: 1, bet: 'rouge', stake: 7 };
const isDatabaseFile = (name) => name.startsWith(DATABASE_FILE);
const serveFrom = (folder, launcher) => spawnServer(['--data', folder], onTestFinished, launcher);
const tryToServe = (folder) => roulette(['--host', '127.0.0.1', '--port', '0', '--no-open', '--data', folder]);

async function bettingTable(server, settings) {
  const table = await server.openTable(settings);
  await table.croupier('open');
  return table;
}

/** In a process of its own, which lets go of the file. Killed, it leaves its changes in the -wal file. */
function runSql(file, sql, killed = false) {
  const script = `new (require('libsql'))(process.argv[1]).exec('PRAGMA locking_mode = EXCLUSIVE;' + process.argv[2]);
    if (${killed}) process.kill(process.pid, 'SIGKILL');`;
  expect(spawnSync(process.execPath, ['-e', script, file, sql], { encoding: 'utf8' }).stderr).toBe('');
}

describe('a server that is stopped', () => {
  test('kill -9 in every phase, under load, loses nothing', async () => {
    const { kills, acknowledged, resent, problems } = await killRepeatedly(PHASES.length, onTestFinished);
    expect(problems).toEqual([]);
    expect(Object.keys(kills)).toEqual(PHASES);
    expect(Math.min(acknowledged, resent)).toBeGreaterThan(0);
  });

  test('players get their betting time back, however long the server was down', async () => {
    const folder = scratchFolder(onTestFinished);
    const first = await serveFrom(folder);
    const table = await bettingTable(first, { croupier: 'auto', drawSeconds: 180 });
    await table.send(table.seats[0], BET);
    const [before, timeBefore] = [await table.state(), await table.now()];
    await first.stop('SIGKILL');

    // The next server starts an hour later, and its own clock stands still, so that nothing here depends on speed.
    const later = 'const date = Date.now; Date.now = () => date() + 3_600_000; performance.now = () => 0;';
    const second = await serveFrom(folder, [process.execPath, '--import', `data:text/javascript,${later}`, BIN]);
    const [after, timeAfter] = [await second.table(table.code).state(), await second.table(table.code).now()];
    expect([after.phase, after.round, after.bets]).toEqual(['betting', 1, before.bets]);
    expect(after.closesAt - timeAfter).toBeGreaterThanOrEqual(before.closesAt - timeBefore);
  });

  test.skipIf(process.platform === 'win32')('SIGTERM under load answers all that it stores', async () => {
    const folder = scratchFolder(onTestFinished);
    const first = await serveFrom(folder);
    const games = [await openGame(first), await openGame(first)];
    for (const game of games) await croupier(first, game, 'open');
    expect(await betUntilStopped(first, games, 100, () => first.stop('SIGTERM'))).toBe(0);
    expect(readdirSync(folder).filter(isDatabaseFile)).toEqual([DATABASE_FILE]);

    const second = await serveFrom(folder);
    for (const game of games) {
      expect(game.sent.filter(({ status }) => ![200, 503, undefined].includes(status))).toEqual([]);
      expect(await resendAndCheck(second, game)).toMatchObject({ problems: [], savedUnanswered: 0 });
    }
  });
});

describe('a failing disk', () => {
  const withPrlimit = test.skipIf(spawnSync('prlimit', ['--version']).status !== 0);
  const limitFiles = ({ pid }, bytes) =>
    expect(spawnSync('prlimit', ['--pid', String(pid), `--fsize=${bytes}:`]).status).toBe(0);

  withPrlimit('gives 503 and applies nothing, even with no room for the log, until it recovers', async () => {
    const folder = scratchFolder(onTestFinished);
    const log = join(scratchFolder(onTestFinished), 'log');
    const server = await serveFrom(folder, ['sh', '-c', 'exec "$@" 2>>"$0"', log, process.execPath, BIN]);
    const table = await bettingTable(server);
    const bet = () => table.send(table.seats[0], { ...BET, id: 'once' });

    // First no write at all, then one that is torn: a draw's first bet goes in the -wal file's second page.
    for (const bytes of [0, 5_000]) {
      limitFiles(server, bytes);
      expect(await bet()).toMatchObject({ status: 503, body: { error: { code: 'storage-failed' } } });
      expect((await server.call('POST', '/api/tables', { body: {} })).status).toBe(503);
      expect(await table.view()).toMatchObject({ phase: 'betting', bets: [] });
    }
    expect(readFileSync(log, 'utf8')).toContain('Storage failed');

    limitFiles(server, 'unlimited');
    const [accepted, again] = [await bet(), await bet()];
    expect([accepted.status, again.body]).toEqual([200, accepted.body]);
    await server.stop('SIGKILL');
    expect((await (await serveFrom(folder)).table(table.code).view()).bets).toMatchObject([{ stake: 7 }]);
  });

  withPrlimit('is named as the cause when the server cannot start', async () => {
    const starting = serveFrom(scratchFolder(onTestFinished), ['prlimit', '--fsize=0', process.execPath, BIN]);
    await expect(starting).rejects.toThrow('The disk is full');
  });

  withPrlimit('does not spoil a stop', async () => {
    const folder = scratchFolder(onTestFinished);
    const server = await serveFrom(folder);
    const table = await bettingTable(server);
    await table.send(table.seats[0], BET);
    limitFiles(server, 0);
    expect(await server.stop('SIGTERM')).toBe(0);
    expect((await (await serveFrom(folder)).table(table.code).view()).bets).toMatchObject([{ stake: 7 }]);
  });

  browserTest('shows a banner, holds the automatic croupier, and lets the waiting bet land once', async () => {
    const store = new MemoryStore();
    const { openTable, sit, visit, clock } = await party({}, { store });
    const table = await openTable({ croupier: 'auto' });
    const phone = await sit(table.code, 'Léa');
    const stage = await visit(`/${table.code}/stage`, BIG_SCREEN);
    await table.croupier('open');
    for (const page of [phone, stage]) await inPhase(page, 'betting');

    const { append } = store;
    store.append = () => Promise.reject(new Error('The disk is full.'));
    // The launch of the ball falls due, and cannot be saved.
    await clock.advance(60_000);
    await tap(phone, '17');
    expect(await table.view()).toMatchObject({ phase: 'betting', bets: [] });
    await stage.reload();
    for (const page of [phone, stage]) await textOf(page, '.trouble').toContain('n’arrive plus à enregistrer');
    await snap(phone, 'phone-disk-full');
    await snap(stage, 'stage-disk-full');

    store.append = append;
    await expect.poll(async () => (await table.view()).bets.length).toBe(1);
    for (const page of [phone, stage]) await page.locator('.trouble').waitFor({ state: 'detached' });
    await textOf(phone, '.balance').toBe('99');
    // The others get time to come back too, and the ball is launched within it.
    expect((await table.view()).phase).toBe('betting');
    await clock.advance(HOLD_MS);
    expect(await table.view()).toMatchObject({ phase: 'spinning', bets: [{ player: 'p4', bet: '17', stake: 1 }] });
  });
});

describe('damage', () => {
  test('a table with an unreadable or missing entry stops alone', async () => {
    const folder = scratchFolder(onTestFinished);
    const first = await serveFrom(folder);
    const [sound, garbled, holed] = await Promise.all([1, 2, 3].map(() => bettingTable(first)));
    await first.stop('SIGKILL');
    runSql(
      join(folder, DATABASE_FILE),
      `UPDATE entries SET body = '{"vers' WHERE code = '${garbled.code}' AND version = 3;
       DELETE FROM entries WHERE code = '${holed.code}' AND version = 3`,
    );

    const second = await serveFrom(folder);
    for (const { code, seats } of [garbled, holed]) {
      const refused = await second.table(code).send(seats[0], BET);
      expect([refused.status, refused.body.error.code]).toEqual([500, 'table-damaged']);
      expect((await second.table(sound.code).send(sound.seats[0], BET)).status).toBe(200);
    }
    expect((await second.table(sound.code).view()).bets).toMatchObject([{ stake: 14 }]);
  });

  test('a second server on the folder is refused, and the first plays on', async () => {
    const folder = scratchFolder(onTestFinished);
    // The first has been through a recovery, which must not cost it its lock.
    await (await serveFrom(folder)).stop('SIGKILL');
    const server = await serveFrom(folder);
    const table = await bettingTable(server);
    const second = tryToServe(folder);
    expect([second.status, second.stdout]).toEqual([0, expect.stringContaining(server.origin)]);
    // With nothing to say where the first one listens.
    rmSync(join(folder, 'server.address'));
    const { status, stderr } = tryToServe(folder);
    expect([status, stderr]).toEqual([1, expect.stringMatching(/^Another server is already using.*\n$/)]);
    expect((await table.send(table.seats[0], BET)).status).toBe(200);
  });

  const PAGE = 4_096;
  const fingerprint = (folder) =>
    readdirSync(folder).map((name) => [
      name,
      createHash('sha256')
        .update(readFileSync(join(folder, name)))
        .digest('hex'),
    ]);
  const FILL = `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 200)
    INSERT INTO entries SELECT 'ZZZZ', i, 0, hex(zeroblob(200)), '' FROM n`;

  describe.each([
    ['after a clean stop', false],
    ['with the -wal file of a kill', true],
  ])('a database %s', (_, killed) => {
    const cases = [
      ['garbage', /is damaged/, (file) => writeFileSync(file, 'not a database\n'.repeat(5_000))],
      ['cut short', /is damaged/, (file) => truncateSync(file, 5 * PAGE + 100)],
      ['cut to nothing', /is damaged/, (file) => truncateSync(file, killed ? 0 : 1)],
      ['a bad page', /is damaged/, (file) => writeFileSync(file, readFileSync(file).fill(0xa5, 6 * PAGE, 7 * PAGE))],
      ['another program’s', /is damaged/, (file) => runSql(file, 'PRAGMA application_id = 7', killed)],
      ['newer', /newer version/, (file) => runSql(file, 'PRAGMA user_version = 999', killed)],
    ];
    if (killed) cases.push(['missing', /is damaged/, (file) => rmSync(file)]);
    let sound = null;

    async function soundFiles() {
      const folder = scratchFolder(onTestFinished);
      await (await serveFrom(folder)).stop('SIGKILL');
      runSql(join(folder, DATABASE_FILE), FILL);
      if (killed) runSql(join(folder, DATABASE_FILE), "INSERT INTO entries VALUES ('ZZZZ', 201, 0, '', '')", true);
      return readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))]);
    }

    test.each(cases)('%s: refused in one line, and left untouched', async (_name, cause, damage) => {
      sound ??= await soundFiles();
      expect(sound.filter(([name]) => isDatabaseFile(name)).length).toBe(killed ? 2 : 1);
      const folder = scratchFolder(onTestFinished);
      for (const [name, bytes] of sound) writeFileSync(join(folder, name), bytes);
      damage(join(folder, DATABASE_FILE));

      const before = fingerprint(folder);
      const { status, stderr } = tryToServe(folder);
      expect([status, stderr.split('\n')]).toEqual([1, [expect.stringMatching(cause), '']]);
      expect(fingerprint(folder)).toEqual(before);
    });
  });
});

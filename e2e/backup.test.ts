import { copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { DATABASE_FILE } from '../src/store/sqlite-file.ts';
import { bytesIn, replaceIn } from '../src/store/testing/files.ts';
import { roulette, scratchFolder, spawnServer } from './support/cli.ts';

const BET = { type: 'bet', round: 1, bet: 'rouge', stake: 7 };
const sample = (name) => new URL(`../src/store/testing/${name}`, import.meta.url);
const serveFrom = (folder) => spawnServer(['--data', folder], onTestFinished);
const outcome = ({ status, stdout, stderr }) => `${status} ${stdout}${stderr}`;

test('a backup made during play is restored over a crashed folder, and that can be undone', async () => {
  const [folder, file] = [scratchFolder(onTestFinished), join(scratchFolder(onTestFinished), 'la fête.db')];
  const run = (...args) => outcome(roulette([...args, '--data', folder]));
  const first = await serveFrom(folder);
  const table = await first.openTable();
  await table.croupier('open');
  await table.send(table.seats[0], BET);
  expect((await first.call('GET', '/api/backup', { token: table.croupierToken })).status).toBe(401);
  expect(run('backup', file)).toBe(`0 1 table saved to ${file}\n`);
  expect(run('restore', file)).toMatch(/^1 A server is using the folder/);
  await table.send(table.seats[0], BET);
  await first.stop('SIGKILL');

  const [, aside] = /^0 .* kept in (.*)\n1 table restored/.exec(run('restore', file));
  expect(readdirSync(aside)).toEqual([DATABASE_FILE, `${DATABASE_FILE}-wal`]);
  const second = await serveFrom(folder);
  expect((await second.table(table.code).view()).bets).toMatchObject([{ stake: 7 }]);
  expect((await second.table(table.code).send(table.seats[1], BET)).status).toBe(200);
  await second.stop('SIGTERM');

  expect(run('restore', aside)).toMatch(/^0 /);
  expect((await (await serveFrom(folder)).table(table.code).view()).bets).toMatchObject([{ stake: 14 }]);
});

test('a folder that an earlier release left in a crash is backed up whole, and left as it is', () => {
  const [folder, shelf] = [scratchFolder(onTestFinished), scratchFolder(onTestFinished)];
  for (const end of ['', '-wal'])
    copyFileSync(sample(`sqlite-format-2-crashed.db${end}`), join(folder, DATABASE_FILE + end));
  const before = bytesIn(folder);
  expect(outcome(roulette(['backup', shelf, '--data', folder]))).toMatch(
    /^0 8 tables saved to .*roulette-[\d-]+\.db\n$/,
  );
  expect(bytesIn(folder).equals(before)).toBe(true);
  const [name, ...others] = readdirSync(shelf);
  expect(others).toEqual([]);
  expect(outcome(roulette(['backup', join(shelf, name), '--data', folder]))).toMatch(/^2 .* already exists/);
});

test('a bad backup changes nothing, and a good one replaces a ruined database', () => {
  const [folder, file] = [scratchFolder(onTestFinished), join(scratchFolder(onTestFinished), 'backup.db')];
  const restore = (...flags) => outcome(roulette(['restore', file, '--data', folder, ...flags]));
  const sound = readFileSync(sample('sqlite-format-3.db'));
  writeFileSync(join(folder, DATABASE_FILE), 'ruined');
  for (const bytes of ['', sound.subarray(0, 10_000)]) {
    writeFileSync(file, bytes);
    expect(restore()).toMatch(/^2 .* is not a backup/);
  }
  rmSync(file);
  expect(restore()).toMatch(/^2 Cannot read the backup/);
  writeFileSync(file, sound);
  replaceIn(file, 'hash(token-4)', 'hash(token-5)');
  expect(restore()).toMatch(/^2 This backup has damaged tables: PCPM\./);
  expect([readdirSync(folder), bytesIn(folder).toString()]).toEqual([[DATABASE_FILE], 'ruined']);
  expect(restore('--allow-damaged')).toMatch(/^0 .*\n4 tables restored.*\nDamaged tables.*PCPM/);
});

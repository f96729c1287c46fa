import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import hall from '../src/analysis/audit/testing/record-1-hall.json' with { type: 'json' };
import record from '../src/analysis/audit/testing/record-1-real.json' with { type: 'json' };
import stand from '../src/analysis/audit/testing/record-1-stand.json' with { type: 'json' };
import { roulette, scratchFolder, spawnServer } from './support/cli.ts';

const JSON_TEXT = JSON.stringify(record);

function audit(content, flags = [], env = {}) {
  const file = join(scratchFolder(onTestFinished), 'record.json');
  if (content !== null) writeFileSync(file, content);
  return roulette(['audit', file, ...flags], { NODE_OPTIONS: '--max-old-space-size=128', ...env });
}

test('passes the record that a running server exports', async () => {
  const server = await spawnServer(['--data', scratchFolder(onTestFinished)], onTestFinished);
  const table = await server.openTable({ wheel: 'real' }, ['Ada', 'Bob', 'Cyd']);
  await table.send(table.croupierToken, { type: 'open' });
  await table.send(table.seats[1], { type: 'bet', round: 1, bet: '7', stake: 2 });
  for (const type of ['launch', 'close', 'result']) await table.send(table.croupierToken, { type, number: 7 });
  const exported = await fetch(`http://127.0.0.1:${server.port}/api/tables/${table.code}/record`);
  const { status, stdout } = audit(await exported.text());
  expect(status).toBe(0);
  expect(stdout).toMatch(/is sound[\s\S]*Payments recomputed: 1\.\nThe record stops before[\s\S]*1 +170 +Bob/);
});

test('lists advances, voids and corrections, however the file was saved again', () => {
  const { status, stdout, stderr } = audit(JSON_TEXT);
  expect([status, stderr]).toEqual([0, '']);
  expect(stdout).toMatch(/7 corrected to 0\n.*Automatic advance of 100 to Bob\n.*voided\n.*advance of 20 to Zoé/);
  const resaved = `\ufeff${JSON.stringify(record, null, '\t').replaceAll('\n', '\r\n')}\r\n`;
  for (const bytes of [resaved, Buffer.from(resaved, 'utf16le'), Buffer.from(resaved, 'utf16le').swap16()]) {
    expect(audit(bytes)).toMatchObject({ status: 0, stdout });
  }
});

test('gives each player’s table in a hall, names the final, and gives a stand’s balance', () => {
  expect(audit(JSON.stringify(hall)).stdout).toMatch(/1 +240 +3 +Ada\n[\s\S]*Game 2: the final\n[\s\S]*1 +105 +Cyd/);
  expect(audit(JSON.stringify(stand)).stdout).toMatch(/−10 +Bob\nThe bank’s balance: 7½\n$/);
});

test('names a changed payment, in both languages and in JSON', () => {
  const forged = JSON_TEXT.replace('"returned":200', '"returned":300');
  const english = audit(forged, ['--json']);
  expect(english.status).toBe(1);
  expect(english.stderr).toMatch(/version 12, event 1 \(settled\).*Bob, rouge.*Recorded: 300\. Expected: 200\.\n$/);
  expect(JSON.parse(english.stdout)).toMatchObject({ sound: false, fault: { version: 12, expected: 200 } });
  const french = audit(forged, [], { LC_ALL: 'fr_FR.UTF-8' });
  expect(french.stderr).toMatch(/version 12, événement 1.*Inscrit\u00a0: 300\. Attendu\u00a0: 200/);
});

test('names stay text', () => {
  const name = '\u001b[2J\u009b\u202e\nBob';
  const renamed = JSON_TEXT.replace('"Bob"', JSON.stringify(name));
  const json = audit(renamed, ['--json']).stdout;
  expect(JSON.parse(json).ranking[2].name).toBe(name);
  expect(json.trimEnd()).not.toMatch(/[\p{Cc}\u202e]/u);
  const shown = '\ufffd[2J\ufffd\ufffd\ufffdBob';
  expect(audit(renamed).stdout.split(shown)).toHaveLength(3);
  expect(audit(renamed.replace('"returned":200', '"returned":300')).stderr).toContain(shown);
});

test.each([
  [/no file/, null],
  [/not JSON/, JSON_TEXT.slice(0, 500)],
  [/not UTF-8/, Buffer.from(JSON_TEXT, 'latin1')],
  [/not JSON/, Buffer.alloc(4_000_000)],
  [/longer than 1000/, JSON_TEXT.replace('Bob', 'o'.repeat(5_000_000))],
  [/too large/, JSON_TEXT.replace('"events":[', `"events":[${'0,'.repeat(2_000_000)}`)],
  [/32 levels deep/, JSON_TEXT.replace('"Bob"', '['.repeat(100_000) + ']'.repeat(100_000))],
  [/not a record/, '{"code":"ABCD"}'],
  [/not a record/, JSON.stringify({ ...record, changes: [] })],
  [/newer version/, JSON.stringify({ format: record.format, formatVersion: 2 })],
])('wrong input is status 2 and one line: %s', (cause, content) => {
  const { status, stdout, stderr } = audit(content);
  expect([status, stdout, stderr.trimEnd().split('\n')]).toEqual([2, '', [expect.stringMatching(cause)]]);
});

import { expect, test } from 'vitest';
import { MOST_LISTED } from '../analysis/audit/audit.ts';
import hall from '../analysis/audit/testing/record-1-hall.json' with { type: 'json' };
import record from '../analysis/audit/testing/record-1-real.json' with { type: 'json' };
import { POSITIONS } from '../rules/positions.ts';
import { MAX_IN_HALL } from '../table/settings.ts';
import { Game } from '../table/testing/game.ts';
import { auditRecord } from './record.ts';
import { RECORD_LIMITS } from './record-limits.ts';
import { RecordParser } from './record-parser.ts';

const JSON_TEXT = JSON.stringify(record);

function streamOf(content, pieceBytes = 65_536) {
  const bytes = Buffer.from(content);
  const starts = Array.from({ length: Math.ceil(bytes.length / pieceBytes) }, (_, index) => index * pieceBytes);
  return ReadableStream.from(starts.map((start) => bytes.subarray(start, start + pieceBytes)));
}

const auditOf = (value) => auditRecord(streamOf(JSON.stringify(value)));
const auditOfGame = ({ changes }) => auditOf({ ...record, code: 'TEST', changes });

test('the answer depends neither on where the bytes are cut nor on the order of the keys', async () => {
  const whole = await auditOf(record);
  expect(whole.ranking.map(({ name }) => name)).toContain('Zoé');
  expect(await auditRecord(streamOf(JSON_TEXT, 1))).toEqual(whole);
  expect(await auditRecord(streamOf(Buffer.from(`\ufeff${JSON_TEXT}`, 'utf16le'), 3))).toEqual(whole);
  const { changes, ...heading } = record;
  expect(await auditOf({ changes, ...heading })).toEqual(whole);
  expect(await auditOf({ changes, ...heading, formatVersion: 2 })).toBe('newer');
  expect(await auditOf({ changes, ...heading, code: 'ELSE' })).toMatchObject({
    changes: 0,
    fault: { version: 1, field: 'code', recorded: record.code, expected: 'ELSE' },
  });
});

test.each([
  ['not-json', ''],
  ['not-json', `${JSON_TEXT}{}`],
  ['not-json', JSON_TEXT.slice(0, -1)],
  ['not-json', JSON_TEXT.replace('"returned":200', '"returned":300').slice(0, -1)],
  ['not-unicode', Buffer.from(JSON_TEXT, 'latin1')],
  ['not-a-record', '['.repeat(100_000)],
  ['not-a-record', JSON.stringify({ ...record, changes: { ...record.changes } })],
  ['not-a-record', `${JSON_TEXT.slice(0, -1)},"changes":[{}]}`],
  ['too-deep', JSON_TEXT.replace('"Bob"', '{"a":'.repeat(40))],
  ['too-long', JSON_TEXT.replace('Bob', 'o'.repeat(RECORD_LIMITS.textLength + 1))],
  ['too-long', `{"${'o'.repeat(100_000)}`],
  ['too-large', `{"code":${'1'.repeat(2 * RECORD_LIMITS.idleBytes)}}`],
  ['too-large', `{"other":[${`"${'o'.repeat(1_000)}",`.repeat(8_001)}0]}`],
  ['too-large', `{"changes":[[${'0,'.repeat(RECORD_LIMITS.items)}0]]}`],
  ['too-large', `{"changes":[[${`[${'0,'.repeat(999)}0],`.repeat(700)}0]]}`],
  ['newer', JSON_TEXT.replace('"formatVersion":1', '"formatVersion":2').replace('Bob', 'o'.repeat(5_000))],
])('wrong input %#: %s', async (problem, content) => {
  expect(await auditRecord(streamOf(content))).toBe(problem);
});

test('the largest payment and the longest title that a table can write are within the limits', async () => {
  const payments = Array.from({ length: MAX_IN_HALL }, (_, index) => `p${100_000 + index}`).flatMap((player) =>
    POSITIONS.flatMap(({ id }) =>
      [false, true].map((blocked) => ({ player, bet: id, stake: 1, blocked, outcome: 'blocked', returned: 0 })),
    ),
  );
  const change = { title: 'o'.repeat(960), events: [{ type: 'settled', number: 0, payments }] };
  const sizes = [];
  const parser = new RecordParser(({ events }) => sizes.push(events[0].payments.length));
  await parser.read(streamOf(JSON.stringify({ changes: [change] })));
  expect(sizes).toEqual([77_280]);
});

test('more games than a table takes are refused', async () => {
  const game = new Game();
  for (let games = 0; games <= RECORD_LIMITS.games; games += 1) {
    game.croupier('open').draw(1).croupier('finish', 'rematch');
  }
  expect(await auditOfGame(game)).toBe('too-large');
});

test('advances past those that are listed are counted', async () => {
  const game = new Game();
  for (let count = 0; count < MOST_LISTED + 2; count += 1) game.croupier({ type: 'advance', player: 'p1', chips: 1 });
  const { sound, interventions, unlistedInterventions } = await auditOfGame(game);
  expect([sound, interventions.length, unlistedInterventions]).toEqual([true, MOST_LISTED, 2]);
});

test('every change of a sound record is handed over', async () => {
  const versions = [];
  await auditRecord(streamOf(JSON.stringify(hall)), ({ version }) => versions.push(version));
  expect(versions).toEqual(hall.changes.map(({ version }) => version));
});

import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../../e2e/support/cli.ts';
import { query } from '../../e2e/support/postgres.ts';
import { hasPostgres, postgresForFile } from '../../e2e/support/postgres-test.ts';
import { testHouse } from '../room/testing/test-house.ts';
import { PostgresStore } from './postgres-store.ts';
import { DATABASE_FILE } from './sqlite-file.ts';
import { SqliteStore } from './sqlite-store.ts';
import { DRIVERS } from './testing/drivers.ts';
import { bytesIn, replaceIn } from './testing/files.ts';

/** Each database holds four tables after one draw. In SQLite's formats 1 and 2, Bob's next bet is still in the journal. */
const BOB_AT = { PCPM: 'token-4', JVZK: 'token-8', DSMC: 'token-12', LVDC: 'token-16' };
const BET = { type: 'bet', round: 2, bet: 'rouge', stake: 3 };

const postgres = postgresForFile();

async function expectGamesToGoOn(store) {
  onTestFinished(() => store.close());
  const { house } = testHouse({ store });
  for (const [code, token] of Object.entries(BOB_AT)) {
    expect(await house.command(code, token, { ...BET, id: 'last' })).toEqual({ version: 11 });
    expect(await house.command(code, token, { ...BET, id: 'new' })).toEqual({ version: 12 });
    expect(await house.view(code)).toMatchObject({
      history: [17],
      players: [{ chips: 275 }, { chips: 94 }, { chips: 100 }],
      bets: [{ bet: 'rouge', stake: 6 }],
    });
    expect((await house.record(code)).changes).toHaveLength(12);
  }
}

const sample = (name) => new URL(`testing/${name}`, import.meta.url);

function folderWith(name, endings = ['']) {
  const folder = scratchFolder(onTestFinished);
  for (const ending of endings) copyFileSync(sample(name + ending), join(folder, DATABASE_FILE + ending));
  return folder;
}

describe.each(DRIVERS)('with $name', ({ load }) => {
  test.each([1, 2, 3])('an SQLite database of format %i opens whole, and its games go on', async (format) => {
    await expectGamesToGoOn(new SqliteStore(folderWith(`sqlite-format-${format}.db`), load()));
  });

  test('what a crash left in the journal of format 2 is kept, under any key and date', async () => {
    const folder = folderWith('sqlite-format-2-crashed.db', ['', '-wal']);
    const store = new SqliteStore(folder, load());
    for (const [code, at] of Object.entries({ T001: 1, 'low er': -5, 'é\t\n': 1e21, BBBB: 1.5 })) {
      const events = [{ name: 'tab\t line\n\u2028 é' }];
      expect(await store.read(code, 0)).toEqual([1, 2].map((version) => ({ version, time: 0, at, events })));
    }
    // That release had deleted a table with this player.
    expect(readFileSync(sample('sqlite-format-2-crashed.db-wal')).includes('Forgotten')).toBe(true);
    expect(bytesIn(folder).includes('Forgotten')).toBe(false);
    await expectGamesToGoOn(store);
  });

  test('a journal that cannot be read is refused, and left untouched', () => {
    const folder = folderWith('sqlite-format-2.db');
    replaceIn(join(folder, DATABASE_FILE), 'JVZK\t11\t', 'JVZK 11 ');
    const before = bytesIn(folder);
    expect(() => new SqliteStore(folder, load())).toThrow('damaged');
    expect(bytesIn(folder).equals(before)).toBe(true);
  });
});

describe.skipIf(!hasPostgres)('a PostgreSQL database', () => {
  test.each([
    [1, 'UTF8'],
    [1, 'SQL_ASCII'],
    [2, 'UTF8'],
  ])('of format %i in %s opens whole, and its games go on', async (format, encoding) => {
    const url = await postgres().newDatabase(encoding);
    const dump = readFileSync(sample(`postgres-format-${format}.sql`), 'utf8');
    await query(url, format === 1 ? dump.replaceAll('Cyd', 'Léa 🎲') : dump);
    await expectGamesToGoOn(await PostgresStore.open(url));
  });

  test.each(['LATIN1', 'SQL_ASCII'])('that is new and in %s is refused, and left empty', async (encoding) => {
    const url = await postgres().newDatabase(encoding);
    await expect(PostgresStore.open(url)).rejects.toMatchObject({ problem: 'not-utf8', cause: { message: encoding } });
    expect((await query(url, "SELECT FROM pg_tables WHERE schemaname = 'public'")).rows).toEqual([]);
  });

  test('stops the one table whose entry has changed', async () => {
    const url = await postgres().newDatabase();
    await query(url, readFileSync(sample('postgres-format-2.sql'), 'utf8'));
    await query(url, `UPDATE roulette_appends SET body = replace(body, ':180', ':780') WHERE code = 'PCPM'`);
    const store = await PostgresStore.open(url);
    onTestFinished(() => store.close());
    const { house } = testHouse({ store });
    expect(await house.view('PCPM')).toMatchObject({ code: 'table-damaged' });
    expect(await house.view('JVZK')).toMatchObject({ history: [17] });
  });
});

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

/** Each database holds four tables after one draw. In SQLite, Bob's bet on the second draw is still in the journal. */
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

describe.each(DRIVERS)('with $name', ({ load }) => {
  test.each([1, 2])('an SQLite database of format %i opens whole, and its games go on', async (format) => {
    const folder = scratchFolder(onTestFinished);
    copyFileSync(new URL(`testing/sqlite-format-${format}.db`, import.meta.url), join(folder, DATABASE_FILE));
    await expectGamesToGoOn(new SqliteStore(folder, load()));
  });
});

test.skipIf(!hasPostgres)('a PostgreSQL database of format 1 opens whole, and its games go on', async () => {
  const url = await postgres().newDatabase();
  await query(url, readFileSync(new URL('testing/postgres-format-1.sql', import.meta.url), 'utf8'));
  await expectGamesToGoOn(await PostgresStore.open(url));
});

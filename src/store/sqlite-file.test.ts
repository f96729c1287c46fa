import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../../e2e/support/cli.ts';
import { testHouse } from '../room/testing/test-house.ts';
import { DATABASE_FILE } from './sqlite-file.ts';
import { SqliteStore } from './sqlite-store.ts';

/** Four tables after one draw, with Bob's token at each. His bet on the second draw is still in the journal. */
const BOB_AT = { PCPM: 'token-4', JVZK: 'token-8', DSMC: 'token-12', LVDC: 'token-16' };
const BET = { type: 'bet', round: 2, bet: 'rouge', stake: 3 };

test('a database of format 1 opens whole, and its games go on', async () => {
  const folder = scratchFolder(onTestFinished);
  copyFileSync(new URL('testing/format-1.db', import.meta.url), join(folder, DATABASE_FILE));
  const { house, store } = testHouse({ store: new SqliteStore(folder) });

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
  await store.close();
});

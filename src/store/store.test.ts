import { beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../../e2e/support/cli.ts';
import { hasPostgres, postgresForFile } from '../../e2e/support/postgres-test.ts';
import { MemoryStore } from '../room/storage/memory-store.ts';
import { PostgresStore } from './postgres-store.ts';
import { SqliteStore } from './sqlite-store.ts';
import { DRIVERS } from './testing/drivers.ts';
import { entry, testStoreContract } from './testing/store-contract.ts';

const postgres = postgresForFile();

const STORES = {
  memory: () => new MemoryStore(),
  ...Object.fromEntries(
    DRIVERS.map(({ name, load }) => [name, () => new SqliteStore(scratchFolder(onTestFinished), load())]),
  ),
  postgres: async () => PostgresStore.open(await postgres().newDatabase()),
};

describe.each(Object.keys(STORES))('the %s store', (kind) => {
  beforeEach(({ skip }) => skip(kind === 'postgres' && !hasPostgres));

  async function open() {
    const store = await STORES[kind]();
    onTestFinished(() => store.close());
    return store;
  }

  testStoreContract(open);
});

test.skipIf(!hasPostgres)('of two PostgreSQL stores that race for a version, exactly one wins', async () => {
  const url = await postgres().newDatabase();
  const stores = await Promise.all([PostgresStore.open(url), PostgresStore.open(url)]);
  for (const store of stores) onTestFinished(() => store.close());

  async function race(code) {
    const won = [];
    for (let turn = 0; turn < 20; turn += 1) {
      // Of different lengths, so that a piece of the loser would show.
      const offers = [[entry(won.length + 1, 'short')], [entry(won.length + 1, 'long'), entry(won.length + 2, 'long')]];
      const outcomes = await Promise.all(stores.map((store, index) => store.append(code, offers[(index + turn) % 2])));
      expect(outcomes.toSorted()).toEqual(['conflict', 'saved']);
      won.push(...offers[(outcomes.indexOf('saved') + turn) % 2]);
    }
    for (const store of stores) expect(await store.read(code, 0)).toEqual(won);
  }
  await Promise.all(['BBBB', 'CCCC', 'DDDD'].map(race));
});

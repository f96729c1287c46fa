import { beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../../e2e/support/cli.ts';
import { hasPostgres, postgresForFile } from '../../e2e/support/postgres-test.ts';
import { MemoryStore } from '../room/storage/memory-store.ts';
import { PostgresStore } from './postgres-store.ts';
import { SqliteStore } from './sqlite-store.ts';
import { DRIVERS } from './testing/drivers.ts';

const entry = (version, name = 'Léa 🎲 \'"') => ({ version, time: 5, at: 1_800_000_000_000, events: [{ name }] });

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

  test('gives back what was appended, in order, from a version', async () => {
    const store = await open();
    expect(await store.read('BBBB', 0)).toEqual([]);
    const entries = Array.from({ length: 12 }, (_, index) => entry(index + 1));
    expect(await store.append('BBBB', entries.slice(0, 2))).toBe('saved');
    expect(await store.append('BBBB', entries.slice(2))).toBe('saved');
    expect(await store.read('BBBB', 0)).toEqual(entries);
    expect(await store.read('BBBB', 8)).toEqual(entries.slice(8));
  });

  test('gives a long log in pieces that follow on', async () => {
    const store = await open();
    const entries = Array.from({ length: 12 }, (_, index) => entry(index + 1));
    for (let from = 0; from < 12; from += 2) await store.append('BBBB', entries.slice(from, from + 2));
    const first = await store.read('BBBB', 0, 3);
    expect(first.length).toBeGreaterThanOrEqual(3);
    expect(first.length).toBeLessThanOrEqual(4);
    expect([...first, ...(await store.read('BBBB', first.length, 12))]).toEqual(entries);
  });

  test('removes one log, and lets no late writer leave a piece of it', async () => {
    const store = await open();
    for (const code of ['BBBB', 'CCCC']) await store.append(code, [entry(1)]);
    await store.remove('BBBB');
    expect(await store.append('BBBB', [entry(2)])).toBe('conflict');
    expect([await store.read('BBBB', 0), await store.read('CCCC', 0)]).toEqual([[], [entry(1)]]);
  });

  test('finds the tables whose last entry is old', async () => {
    const store = await open();
    await store.append('BBBB', [
      { ...entry(1), at: 10 },
      { ...entry(2), at: 30 },
    ]);
    await store.append('CCCC', [{ ...entry(1), at: 10 }]);
    await store.append('DDDD', [{ ...entry(1), at: 19 }]);
    expect(await store.unchangedSince(20)).toEqual(['CCCC', 'DDDD']);
  });

  test('lets one writer win a version, keeps nothing of the loser, and spares other tables', async () => {
    const store = await open();
    const outcomes = await Promise.all([
      store.append('BBBB', [entry(1, 'first')]),
      store.append('BBBB', [entry(1, 'second'), entry(2, 'second')]),
      store.append('CCCC', [entry(1)]),
    ]);
    expect(outcomes).toEqual(['saved', 'conflict', 'saved']);
    expect(await store.read('BBBB', 0)).toEqual([entry(1, 'first')]);
    expect(await store.read('CCCC', 0)).toEqual([entry(1)]);
  });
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

import { expect, test } from 'vitest';

export const entry = (version, name = 'Léa 🎲 \'"') => ({
  version,
  time: 5,
  at: 1_800_000_000_000,
  events: [{ name }],
});

/** What every store does. `open` gives an empty one. */
export function testStoreContract(open) {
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
}

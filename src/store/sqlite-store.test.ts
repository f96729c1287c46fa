import { copyFileSync, cpSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { scratchFolder } from '../../e2e/support/cli.ts';
import { testHouse } from '../room/testing/test-house.ts';
import { seededRandom } from '../table/random.ts';
import { DATABASE_FILE, storeErrorOf } from './sqlite-file.ts';
import { SqliteStore } from './sqlite-store.ts';
import { DRIVERS } from './testing/drivers.ts';
import { bytesIn, replaceIn } from './testing/files.ts';

const CODES = Array.from({ length: 20 }, (_, index) => `T${index}`);
const entry = (version, name = 'tab\t line\n\u2028 é') => ({ version, time: 0, at: 1, events: [{ name }] });

// Windows cannot read a locked database.
const whileOpen = test.skipIf(process.platform === 'win32');

function open(folder, { load }) {
  const store = new SqliteStore(folder, load());
  onTestFinished(() => store.close());
  return store;
}

describe.each(DRIVERS)('with $name', (driver) => {
  whileOpen.each(DRIVERS)('busy commits are all there for $name after a crash', async (reader) => {
    const [folder, crashed] = [scratchFolder(onTestFinished), scratchFolder(onTestFinished)];
    const store = open(folder, driver);
    const whole = [entry(1), entry(2), entry(3)];
    for (const each of whole) await Promise.all(CODES.map((code) => store.append(code, [each])));
    cpSync(folder, crashed, { recursive: true });
    const reopened = open(crashed, reader);
    for (const code of CODES) expect(await reopened.read(code, 0)).toEqual(whole);
  });

  test('a busy server does not put its thread to sleep', async () => {
    const wait = vi.spyOn(Atomics, 'wait');
    const now = vi.spyOn(performance, 'now').mockReturnValue(5_000);
    onTestFinished(() => void vi.restoreAllMocks());
    const store = open(scratchFolder(onTestFinished), driver);
    for (const version of [1, 2]) await Promise.all(CODES.map((code) => store.append(code, [entry(version)])));
    expect([now.mock.calls.length > 0, wait.mock.calls]).toEqual([true, []]);
  });

  test.each([
    ['a payment', '"returned":180', '"returned":780'],
    ['a name', '"Ada"', '"Eve"'],
    ['a token', 'hash(token-4)', 'hash(token-5)'],
    ['a letter that is no longer UTF-8', '"Ada"', '"A\xffa"'],
  ])('a change in the file to %s stops the table', async (_, before, after) => {
    const folder = scratchFolder(onTestFinished);
    copyFileSync(new URL('testing/sqlite-format-3.db', import.meta.url), join(folder, DATABASE_FILE));
    replaceIn(join(folder, DATABASE_FILE), before, after);
    const { house } = testHouse({ store: open(folder, driver) });
    expect(await house.view('PCPM')).toMatchObject({ code: 'table-damaged' });
    expect(await house.open({})).toHaveProperty('croupierToken');
  });

  whileOpen('a deleted table’s names are in no file, however its rows lay among the others’', async () => {
    const folder = scratchFolder(onTestFinished);
    const store = open(folder, driver);
    const random = seededRandom(1);
    const appends = Array.from({ length: 100 }, (_, index) =>
      CODES.map((code) =>
        store.append(code, [entry(index + 1, `<${code}>${'.'.repeat(random(index ? 400 : 9_000))}`)]),
      ),
    );
    await Promise.all(appends.flat());
    for (const code of CODES) {
      expect(await store.read(code, 0)).toHaveLength(100);
      await store.remove(code);
      expect(bytesIn(folder).includes(`<${code}>`), code).toBe(false);
    }
    expect(statSync(join(folder, DATABASE_FILE)).size).toBeLessThan(20_000);
  });

  test('a full disk is named as such', () => {
    const database = driver.load().open(':memory:');
    const fill = 'PRAGMA max_page_count = 2; CREATE TABLE big AS SELECT zeroblob(100000)';
    expect(() => {
      try {
        database.exec(fill);
      } catch (error) {
        throw storeErrorOf(error, 'file', 'folder');
      }
    }).toThrow('folder: disk-full');
    expect(storeErrorOf({ code: 'ENOSPC' }, 'file', 'folder').problem).toBe('disk-full');
  });
});

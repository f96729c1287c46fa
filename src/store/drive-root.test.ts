import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { scratchFolder } from '../../e2e/support/cli.ts';
import { copyDatabase } from './sqlite-backup.ts';
import { defaultDriver } from './sqlite-driver.ts';
import { SqliteStore } from './sqlite-store.ts';

// Every folder that exists answers as a drive's root does on Windows.
vi.mock('node:fs', async (original) => {
  const fs = await original();
  function mkdirSync(path, options) {
    if (fs.existsSync(path)) throw Object.assign(new Error('operation not permitted, mkdir'), { code: 'EPERM' });
    return fs.mkdirSync(path, options);
  }
  return { ...fs, mkdirSync };
});

test('a drive’s root holds the games, and takes a backup', async () => {
  const store = new SqliteStore(scratchFolder(onTestFinished));
  onTestFinished(() => store.close());
  await store.append('ABCD', [{ version: 1, time: 0, at: 1, events: [] }]);
  const target = join(scratchFolder(onTestFinished), 'saturday.db');
  expect(await copyDatabase(store.everyRow(), target, defaultDriver())).toEqual({ tables: ['ABCD'], damaged: [] });
});

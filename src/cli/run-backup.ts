import { once } from 'node:events';
import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { get, type IncomingMessage } from 'node:http';
import { dirname, join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import type { Row } from '../store/rows.ts';
import { copyDatabase, isInUse, setAside } from '../store/sqlite-backup.ts';
import { defaultDriver } from '../store/sqlite-driver.ts';
import { DATABASE_FILE } from '../store/sqlite-file.ts';
import { StoreError, type StoreProblem } from '../store/store-error.ts';
import { cliWords } from './language.ts';
import { dataFolder, stopFor } from './open-store.ts';
import { findRunningServer } from './owner.ts';
import { printable, Stop } from './terminal.ts';

const words = cliWords.backup;

const SILENCE_MS = 30_000;

/** The rows of a folder's database, from the server that holds it. Throws `in-use` unless it gives them all. */
async function* rowsFromServer(folder: string): AsyncGenerator<Row[]> {
  const server = await findRunningServer(folder);
  if (!server) throw new StoreError('in-use', folder);
  const headers = { Authorization: `Bearer ${server.key}` };
  const request = get(`${server.origin}/api/backup`, { headers, timeout: SILENCE_MS });
  request.on('timeout', () => request.destroy()).on('error', () => {});
  try {
    const [response] = (await once(request, 'response')) as [IncomingMessage];
    if (response.statusCode !== 200) throw new Error(`The server answered ${response.statusCode}.`);
    for await (const line of createInterface({ input: response })) {
      const page = JSON.parse(line) as Row[];
      if (page.length === 0) return;
      yield page;
    }
    throw new Error('The rows were cut short.');
  } catch (cause) {
    throw new StoreError('in-use', folder, cause);
  } finally {
    request.destroy();
  }
}

export interface BackupOptions {
  readonly data?: string;
  readonly allowDamaged?: boolean;
}

function folderOf({ data }: BackupOptions): string {
  if (data === undefined && process.env.DATABASE_URL) throw new Stop(2, words.postgres);
  return dataFolder(data);
}

/** In UTC, as `2026-12-26-203015`. */
function dateForName(): string {
  return new Date().toISOString().slice(0, 19).replace('T', '-').replaceAll(':', '');
}

/** The path itself, or `name` inside it if it is a folder. */
function fileAt(path: string, name: string): string {
  return existsSync(path) && statSync(path).isDirectory() ? resolve(path, name) : resolve(path);
}

/** Rethrows a store's error in the words of this command, where those of `serve` would not fit. */
function explain(error: unknown, own: Partial<Record<StoreProblem, (place: string) => Stop>>): never {
  if (!(error instanceof StoreError)) throw error;
  throw own[error.problem]?.(error.place) ?? stopFor(error);
}

export async function backUp(path: string, options: BackupOptions): Promise<void> {
  const folder = folderOf(options);
  const file = join(folder, DATABASE_FILE);
  const target = fileAt(path, `roulette-${dateForName()}.db`);
  if (!existsSync(file)) throw new Stop(2, words.noGames(folder));
  // SQLite would apply a leftover -wal file to the backup.
  const taken = [target, `${target}-wal`].find(existsSync);
  if (taken) throw new Stop(2, words.exists(taken));
  try {
    const driver = defaultDriver();
    const source = isInUse(file, driver) ? rowsFromServer(folder) : file;
    const { tables, damaged } = await copyDatabase(source, target, driver);
    console.log(printable(words.saved(tables.length, target)));
    if (damaged.length > 0) console.error(printable(words.damagedTables(damaged.join(', '))));
  } catch (error) {
    explain(error, {
      'in-use': (place) => new Stop(1, words.silentServer(place)),
      unwritable: (place) => new Stop(1, words.unwritable(place)),
    });
  }
}

export async function restore(path: string, options: BackupOptions): Promise<void> {
  const folder = folderOf(options);
  const [source, target] = [fileAt(path, DATABASE_FILE), join(folder, DATABASE_FILE)];
  try {
    accessSync(source, constants.R_OK);
  } catch {
    throw new Stop(2, words.noBackup(source));
  }
  try {
    const driver = defaultDriver();
    const refuseIfInUse = (file: string): void => {
      if (isInUse(file, driver)) throw new Stop(1, words.running(dirname(file)));
    };
    for (const file of [target, source]) refuseIfInUse(file);
    const copy = await copyDatabase(source, target, driver, ({ damaged }) => {
      if (damaged.length > 0 && !options.allowDamaged) throw new Stop(2, words.damagedBackup(damaged.join(', ')));
      // A server may have started during the copy.
      refuseIfInUse(target);
      const aside = setAside(folder, `replaced-${dateForName()}-`);
      if (aside) console.log(printable(words.kept(aside)));
    });
    console.log(printable(words.restored(copy.tables.length, folder)));
    if (copy.damaged.length > 0) console.error(printable(words.damagedTables(copy.damaged.join(', '))));
  } catch (error) {
    explain(error, {
      damaged: (place) => new Stop(2, words.notABackup(place)),
    });
  }
}

import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { copyDatabase, isInUse, setAside } from '../store/sqlite-backup.ts';
import { defaultDriver } from '../store/sqlite-driver.ts';
import { DATABASE_FILE } from '../store/sqlite-file.ts';
import { StoreError, type StoreProblem } from '../store/store-error.ts';
import { words } from './backup-words.ts';
import { dataFolder } from './open-store.ts';
import { rowsFromServer } from './server-rows.ts';
import { stopFor } from './store-problems.ts';
import { printable, Stop } from './terminal.ts';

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

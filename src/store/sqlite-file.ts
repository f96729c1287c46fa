// Opens the database file: checks that it is ours and sound, takes it for this process alone, and migrates it.
import { accessSync, closeSync, constants, existsSync, mkdirSync, openSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { type Database, type Driver, firstValue, resultCodeOf } from './sqlite-driver.ts';
import { compact } from './sqlite-erase.ts';
import { journalRows } from './sqlite-old-formats.ts';
import { APPLICATION_ID, FIRST_FORMAT_WITH_CHECKSUMS, FORMAT_VERSION, migrate } from './sqlite-schema.ts';
import { StoreError, type StoreProblem } from './store-error.ts';

export const DATABASE_FILE = 'roulette.db';

const SMALLEST_PAGE_BYTES = 512;

/** By the system's error code, or by SQLite's result code: BUSY, LOCKED, IOERR, CORRUPT, FULL, CONSTRAINT and NOTADB. */
const PROBLEMS: Partial<Record<string | number, StoreProblem>> = {
  // Windows itself refuses a file that another program holds.
  EBUSY: 'in-use',
  ENOSPC: 'disk-full',
  EDQUOT: 'disk-full',
  5: 'in-use',
  6: 'in-use',
  // SQLite reports a quota, or a limit on the size of files, as it does a failing disk.
  10: 'disk-failing',
  11: 'damaged',
  13: 'disk-full',
  19: 'damaged',
  26: 'damaged',
};

/** Names the cause of an error met while reading `file`, or writing in `folder`. */
export function storeErrorOf(error: unknown, file: string, folder: string): StoreError {
  if (error instanceof StoreError) return error;
  const problem = PROBLEMS[resultCodeOf(error) || ((error as NodeJS.ErrnoException).code ?? '')] ?? 'unwritable';
  return new StoreError(problem, problem === 'damaged' ? file : folder, error);
}

/** On Windows, `mkdir` refuses a drive's root even with `recursive`. */
export function makeFolder(folder: string): void {
  if (!existsSync(folder)) mkdirSync(folder, { recursive: true });
}

function sizeOf(file: string): number {
  return statSync(file, { throwIfNoEntry: false })?.size ?? 0;
}

/** Throws unless the database is new, which is version 0, or ours and sound. */
export function formatVersion(database: Database, schema: string, file: string): number {
  if (firstValue(database, `SELECT count(*) FROM ${schema}.sqlite_schema`) === 0) return 0;
  if (firstValue(database, `PRAGMA ${schema}.application_id`) !== APPLICATION_ID) throw new StoreError('damaged', file);
  const version = Number(firstValue(database, `PRAGMA ${schema}.user_version`));
  if (version > FORMAT_VERSION) throw new StoreError('newer', file);
  // Unlike quick_check, this compares the index with the rows: a log that the index has lost would look shorter.
  if (firstValue(database, `PRAGMA ${schema}.integrity_check(1)`) !== 'ok') throw new StoreError('damaged', file);
  if (version < FIRST_FORMAT_WITH_CHECKSUMS) journalRows(database, schema, file);
  return version;
}

/** Whether a crash left a -wal file. Throws if the database is too short for SQLite to be shown it. */
function hasWal(file: string): boolean {
  const found = sizeOf(`${file}-wal`) > 0;
  const size = sizeOf(file);
  // SQLite would take this for a new database, and delete the -wal file.
  if (size < SMALLEST_PAGE_BYTES && (size > 0 || found)) throw new StoreError('damaged', file);
  return found;
}

/** Lends a database that no server holds, with what its -wal file adds, and leaves both files as they are. */
export function inspect<Found>(
  file: string,
  driver: Driver,
  look: (database: Database, schema: string) => Found,
): Found {
  // A connection that can write folds a -wal file into the database. One that cannot makes an empty one, and leaves it.
  if (!hasWal(file)) return driver.borrow(file, 'rw', look);
  // A reader needs this index of the -wal file, and cannot delete it.
  const index = `${file}-shm`;
  const hadIndex = existsSync(index);
  try {
    return driver.borrow(file, 'ro', look);
  } finally {
    if (!hadIndex) rmSync(index, { force: true });
  }
}

export function openDatabase(folder: string, driver: Driver): Database {
  const file = join(folder, DATABASE_FILE);
  let database: Database | undefined;
  try {
    makeFolder(folder);
    accessSync(folder, constants.W_OK);
    // A database that we refuse must keep its -wal file.
    if (hasWal(file)) inspect(file, driver, (found, schema) => formatVersion(found, schema, file));
    closeSync(openSync(file, 'a'));
    database = driver.open(file);
    // The system releases this lock however the process ends, so there is never a stale one to clear.
    database.exec('PRAGMA locking_mode = EXCLUSIVE');
    const version = formatVersion(database, 'main', file);
    database.exec(`PRAGMA secure_delete = ON; PRAGMA journal_mode = WAL;
      PRAGMA synchronous = FULL; PRAGMA fullfsync = ON`);
    migrate(database, version, file);
    // The older formats left deleted tables in their free pages.
    if (version > 0 && version < FORMAT_VERSION) compact(database);
    return database;
  } catch (error) {
    database?.close();
    throw storeErrorOf(error, file, folder);
  }
}

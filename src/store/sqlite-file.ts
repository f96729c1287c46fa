// Opens the database file: checks that it is ours and sound, takes it for this process alone, and migrates it.
import { accessSync, closeSync, constants, existsSync, mkdirSync, openSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { type Database, type Driver, resultCodeOf } from './sqlite-driver.ts';
import { StoreError, type StoreProblem } from './store-error.ts';

export const DATABASE_FILE = 'roulette.db';

/** "ROUL" */
const APPLICATION_ID = 0x524f554c;

const SMALLEST_PAGE_BYTES = 512;

/** By SQLite's result code: BUSY, LOCKED, CORRUPT and NOTADB. */
const PROBLEMS: Partial<Record<number, StoreProblem>> = { 5: 'in-use', 6: 'in-use', 11: 'damaged', 26: 'damaged' };

/** The format version is the number of these that were run. Add to the end, and change none. */
const MIGRATIONS: readonly string[] = [
  // A row of `entries` is a JSON list of consecutive entries, under the version and date of the last.
  `CREATE TABLE entries (
     code TEXT NOT NULL,
     version INTEGER NOT NULL,
     at INTEGER NOT NULL,
     body TEXT NOT NULL,
     PRIMARY KEY (code, version)
   ) WITHOUT ROWID;
   CREATE TABLE journal (id INTEGER PRIMARY KEY, runs TEXT NOT NULL)`,
  // Without row ids, the bodies were in the index, and finding a place in it read every large body on the way.
  `ALTER TABLE entries RENAME TO entries_1;
   CREATE TABLE entries (
     code TEXT NOT NULL,
     version INTEGER NOT NULL,
     at INTEGER NOT NULL,
     body TEXT NOT NULL,
     UNIQUE (code, version)
   );
   INSERT INTO entries SELECT * FROM entries_1;
   DROP TABLE entries_1`,
];

function firstValue(database: Database, sql: string): unknown {
  return Object.values(database.prepare(sql).all()[0] ?? {})[0];
}

function problemOf(error: unknown): StoreProblem {
  // Windows itself refuses a file that another program holds.
  if ((error as NodeJS.ErrnoException).code === 'EBUSY') return 'in-use';
  return PROBLEMS[resultCodeOf(error)] ?? 'unwritable';
}

function sizeOf(file: string): number {
  return statSync(file, { throwIfNoEntry: false })?.size ?? 0;
}

/** Throws unless the database is new, or ours and sound. */
function formatVersion(database: Database, schema: string, file: string): number {
  if (firstValue(database, `SELECT count(*) FROM ${schema}.sqlite_schema`) === 0) return 0;
  if (firstValue(database, `PRAGMA ${schema}.application_id`) !== APPLICATION_ID) throw new StoreError('damaged', file);
  const version = Number(firstValue(database, `PRAGMA ${schema}.user_version`));
  if (version > MIGRATIONS.length) throw new StoreError('newer', file);
  if (firstValue(database, `PRAGMA ${schema}.quick_check(1)`) !== 'ok') throw new StoreError('damaged', file);
  return version;
}

/** A connection that can write folds a leftover -wal file into the database as it closes, even one that we refuse. */
function checkWithoutWriting(file: string, driver: Driver): void {
  const hasWal = sizeOf(`${file}-wal`) > 0;
  const size = sizeOf(file);
  // SQLite would take this for a new database, and delete the -wal file.
  if (size < SMALLEST_PAGE_BYTES && (size > 0 || hasWal)) throw new StoreError('damaged', file);
  if (!hasWal) return;
  // A reader needs this index of the -wal file, and cannot delete it.
  const index = `${file}-shm`;
  const hadIndex = existsSync(index);
  try {
    driver.inspect(file, (database, schema) => formatVersion(database, schema, file));
  } finally {
    if (!hadIndex) rmSync(index, { force: true });
  }
}

export function openDatabase(folder: string, driver: Driver): Database {
  const file = join(folder, DATABASE_FILE);
  let database: Database | undefined;
  try {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
    checkWithoutWriting(file, driver);
    closeSync(openSync(file, 'a'));
    database = driver.open(file);
    // The system releases this lock however the process ends, so there is never a stale one to clear.
    database.exec('PRAGMA locking_mode = EXCLUSIVE');
    const version = formatVersion(database, 'main', file);
    database.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON');
    database.exec(`BEGIN IMMEDIATE;
      ${MIGRATIONS.slice(version).join(';')};
      PRAGMA application_id = ${APPLICATION_ID};
      PRAGMA user_version = ${MIGRATIONS.length};
      COMMIT`);
    return database;
  } catch (error) {
    database?.close();
    if (error instanceof StoreError) throw error;
    const problem = problemOf(error);
    throw new StoreError(problem, problem === 'damaged' ? file : folder, error);
  }
}

// Opens the database file: checks that it is ours and sound, takes it for this process alone, and migrates it.
import { accessSync, closeSync, constants, mkdirSync, openSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import Database from 'libsql';
import { StoreError, type StoreProblem } from './store-error.ts';

export const DATABASE_FILE = 'roulette.db';

/** "ROUL" */
const APPLICATION_ID = 0x524f554c;

const SMALLEST_PAGE_BYTES = 512;
const NO_LOCKS = process.platform === 'win32' ? 'win32-none' : 'unix-none';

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

function firstValue(database: Database.Database, sql: string): unknown {
  return (database.prepare(sql).raw().all([]) as unknown[][])[0]?.[0];
}

function problemOf(error: unknown): StoreProblem {
  const code = String((error as { code?: unknown }).code);
  if (/BUSY|LOCKED/.test(code)) return 'in-use';
  return /NOTADB|CORRUPT/.test(code) ? 'damaged' : 'unwritable';
}

function sizeOf(file: string): number {
  return statSync(file, { throwIfNoEntry: false })?.size ?? 0;
}

/** Throws unless the database is new, or ours and sound. */
function formatVersion(database: Database.Database, schema: string, file: string): number {
  if (firstValue(database, `SELECT count(*) FROM ${schema}.sqlite_schema`) === 0) return 0;
  if (firstValue(database, `PRAGMA ${schema}.application_id`) !== APPLICATION_ID) throw new StoreError('damaged', file);
  const version = Number(firstValue(database, `PRAGMA ${schema}.user_version`));
  if (version > MIGRATIONS.length) throw new StoreError('newer', file);
  if (firstValue(database, `PRAGMA ${schema}.quick_check(1)`) !== 'ok') throw new StoreError('damaged', file);
  return version;
}

/**
 * Attaches the file read-only, as `found`, because libsql's `close` leaves a file open until its statements are
 * collected, and closing it that late would drop this process's lock.
 */
function readOnly(file: string, options: string, look: (database: Database.Database) => void): void {
  const database = new Database(':memory:');
  try {
    // In this mode SQLite makes no -shm file.
    database.exec('PRAGMA locking_mode = EXCLUSIVE');
    database.prepare('ATTACH ? AS found').run([`${pathToFileURL(file).href}?mode=ro${options}`]);
    try {
      look(database);
    } finally {
      database.exec('DETACH found');
    }
  } finally {
    database.close();
  }
}

/** A connection that can write folds a leftover -wal file into the database as it closes, even one that we refuse. */
function checkWithoutWriting(file: string): void {
  const hasWal = sizeOf(`${file}-wal`) > 0;
  const size = sizeOf(file);
  // SQLite would take this for a new database, and delete the -wal file.
  if (size < SMALLEST_PAGE_BYTES && (size > 0 || hasWal)) throw new StoreError('damaged', file);
  if (!hasWal) return;
  try {
    readOnly(file, '', () => {});
  } catch (error) {
    // A reader cannot take the exclusive lock, but it does learn whether somebody holds it.
    if (problemOf(error) === 'in-use') throw error;
  }
  readOnly(file, `&vfs=${NO_LOCKS}`, (database) => formatVersion(database, 'found', file));
}

export function openDatabase(folder: string): Database.Database {
  const file = join(folder, DATABASE_FILE);
  let database: Database.Database | undefined;
  try {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
    checkWithoutWriting(file);
    closeSync(openSync(file, 'a'));
    database = new Database(file);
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

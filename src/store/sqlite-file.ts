// Opens the database file: checks that it is ours and sound, takes it for this process alone, and migrates it.
import { accessSync, closeSync, constants, mkdirSync, openSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'libsql';
import { StoreError, type StoreProblem } from './store-error.ts';

export const DATABASE_FILE = 'roulette.db';

/** "ROUL" */
const APPLICATION_ID = 0x524f554c;

/** The format version is the number of these that were run. Add to the end, and change none. */
const MIGRATIONS: readonly string[] = [
  `CREATE TABLE entries (
     code TEXT NOT NULL,
     version INTEGER NOT NULL,
     at INTEGER NOT NULL,
     body TEXT NOT NULL,
     PRIMARY KEY (code, version)
   ) WITHOUT ROWID`,
];

function firstValue(database: Database.Database, sql: string): unknown {
  return (database.prepare(sql).raw().all([]) as unknown[][])[0]?.[0];
}

function problemOf(error: unknown): StoreProblem {
  const code = String((error as { code?: unknown }).code);
  if (/BUSY|LOCKED/.test(code)) return 'in-use';
  return /NOTADB|CORRUPT/.test(code) ? 'damaged' : 'unwritable';
}

/** Only reads, so that a file we refuse is left as it was. */
function formatVersion(database: Database.Database, file: string): number {
  if (firstValue(database, 'SELECT count(*) FROM sqlite_schema') === 0) return 0;
  if (firstValue(database, 'PRAGMA application_id') !== APPLICATION_ID) throw new StoreError('damaged', file);
  const version = Number(firstValue(database, 'PRAGMA user_version'));
  if (version > MIGRATIONS.length) throw new StoreError('newer', file);
  if (firstValue(database, 'PRAGMA quick_check(1)') !== 'ok') throw new StoreError('damaged', file);
  return version;
}

export function openDatabase(folder: string): Database.Database {
  const file = join(folder, DATABASE_FILE);
  let database: Database.Database;
  try {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
    closeSync(openSync(file, 'a'));
    database = new Database(file);
  } catch (error) {
    throw new StoreError('unwritable', folder, error);
  }
  try {
    // The system releases this lock however the process ends, so there is never a stale one to clear.
    database.exec('PRAGMA locking_mode = EXCLUSIVE');
    const version = formatVersion(database, file);
    database.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON');
    database.exec(`BEGIN IMMEDIATE;
      ${MIGRATIONS.slice(version).join(';')};
      PRAGMA application_id = ${APPLICATION_ID};
      PRAGMA user_version = ${MIGRATIONS.length};
      COMMIT`);
    return database;
  } catch (error) {
    database.close();
    if (error instanceof StoreError) throw error;
    const problem = problemOf(error);
    throw new StoreError(problem, problem === 'damaged' ? file : folder, error);
  }
}

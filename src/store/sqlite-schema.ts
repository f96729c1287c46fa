// The current format of the SQLite database, and the way to it from the older ones.
import type { Database } from './sqlite-driver.ts';
import { oldRows } from './sqlite-old-formats.ts';
import { rowWriter } from './sqlite-rows.ts';

/** "ROUL" */
export const APPLICATION_ID = 0x524f554c;

export const FORMAT_VERSION = 3;
export const FIRST_FORMAT_WITH_CHECKSUMS = 3;

/** A row with no code is what is left of a deleted table: see sqlite-erase.ts. */
export const CREATE_ENTRIES = `CREATE TABLE entries (
  code TEXT,
  version INTEGER NOT NULL,
  at INTEGER NOT NULL,
  body TEXT NOT NULL,
  checksum TEXT NOT NULL,
  UNIQUE (code, version)
)`;

export const MARK_FORMAT = `PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = ${FORMAT_VERSION}`;

function addChecksums(database: Database, file: string): void {
  database.exec(`ALTER TABLE entries RENAME TO old_entries; ${CREATE_ENTRIES}`);
  const write = rowWriter(database);
  for (const row of oldRows(database, 'main', 'old_entries', file)) write(row);
  database.exec('DROP TABLE old_entries; DROP TABLE journal');
}

/** In one transaction. Version 0 is a new database. */
export function migrate(database: Database, version: number, file: string): void {
  database.exec('BEGIN IMMEDIATE');
  if (version === 0) database.exec(CREATE_ENTRIES);
  else if (version < FIRST_FORMAT_WITH_CHECKSUMS) addChecksums(database, file);
  database.exec(`${MARK_FORMAT}; COMMIT`);
}

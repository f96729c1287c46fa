// Deletes a table's log so that its text is left in neither the database nor its -wal file.
import { type Database, firstValue } from './sqlite-driver.ts';

/** The games are whole whether or not this has room to run, so its failure stops nothing. */
export function tidy(database: Database, sql: string): void {
  try {
    database.exec(sql);
  } catch {
    // On a full disk the files stay as they are, until the next time.
  }
}

/** Moves the -wal file's content into the database, and empties it. */
export function checkpoint(database: Database): void {
  tidy(database, 'PRAGMA wal_checkpoint(TRUNCATE)');
}

/** Rewrites the file with its live rows alone. */
export function compact(database: Database): void {
  tidy(database, 'DELETE FROM entries WHERE code IS NULL; VACUUM');
  checkpoint(database);
}

/**
 * The rows are emptied where they are, and `secure_delete` zeroes what they held. DELETE would move other tables' rows
 * between pages, and leave copies of them that their own deletion misses. Rewriting the file takes time, so it waits
 * until half of the rows are empty.
 */
export function erase(database: Database, code: string): void {
  database.prepare("UPDATE entries SET code = NULL, at = 0, body = '', checksum = '' WHERE code = ?").run(code);
  const mostlyEmpty = 'SELECT 2 * (SELECT count(*) FROM entries WHERE code IS NULL) >= (SELECT count(*) FROM entries)';
  if (firstValue(database, mostlyEmpty) === 1) compact(database);
  else checkpoint(database);
}

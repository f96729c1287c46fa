// A backup is one SQLite file, with no -wal file beside it.
import { closeSync, existsSync, fsyncSync, mkdtempSync, openSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { DamagedLog } from '../room/storage/store.ts';
import { entriesOf, type Row } from './rows.ts';
import type { Database, Driver } from './sqlite-driver.ts';
import { DATABASE_FILE, formatVersion, inspect, makeFolder, storeErrorOf } from './sqlite-file.ts';
import { oldRows } from './sqlite-old-formats.ts';
import { pagesOfRows, rowWriter } from './sqlite-rows.ts';
import { CREATE_ENTRIES, FIRST_FORMAT_WITH_CHECKSUMS, MARK_FORMAT } from './sqlite-schema.ts';
import { StoreError } from './store-error.ts';

/** The codes of a database's tables, and of those among them whose log is damaged. */
export interface Contents {
  readonly tables: readonly string[];
  readonly damaged: readonly string[];
}

/** The file of a database that no server holds, or the rows that a running server gives. */
export type Source = string | AsyncIterable<readonly Row[]>;

function copyFile(file: string, copy: string, driver: Driver): void {
  inspect(file, driver, (database, schema) => {
    if (formatVersion(database, schema, file) === 0) throw new StoreError('damaged', file);
    database.exec('PRAGMA secure_delete = ON');
    database.prepare(`VACUUM ${schema} INTO ?`).run(copy);
  });
}

async function copyRows(pages: AsyncIterable<readonly Row[]>, copy: string, driver: Driver): Promise<void> {
  const created = driver.open(copy);
  try {
    created.exec(`${CREATE_ENTRIES}; ${MARK_FORMAT}`);
  } finally {
    created.close();
  }
  for await (const page of pages) {
    driver.borrow(copy, 'rw', (database, schema) => {
      // The copy is flushed once, when it is whole.
      database.exec(`PRAGMA secure_delete = ON; PRAGMA ${schema}.synchronous = OFF; SAVEPOINT page`);
      try {
        page.forEach(rowWriter(database));
      } finally {
        database.exec('RELEASE page');
      }
    });
  }
}

function* rowsOf(database: Database, schema: string, file: string): Generator<Row> {
  const isOld = formatVersion(database, schema, file) < FIRST_FORMAT_WITH_CHECKSUMS;
  if (isOld) yield* oldRows(database, schema, 'entries', file);
  else for (const page of pagesOfRows(database, `${schema}.entries`)) yield* page;
}

function followsOn(row: Row, head: number): boolean {
  try {
    return entriesOf(row)[0]?.version === head + 1;
  } catch (error) {
    if (error instanceof DamagedLog) return false;
    throw error;
  }
}

function contentsOf(file: string, driver: Driver): Contents {
  return inspect(file, driver, (database, schema) => {
    const heads = new Map<string, number>();
    const damaged = new Set<string>();
    for (const row of rowsOf(database, schema, file)) {
      if (!followsOn(row, heads.get(row.code) ?? 0)) damaged.add(row.code);
      heads.set(row.code, row.version);
    }
    return { tables: [...heads.keys()], damaged: [...damaged] };
  });
}

function flush(file: string): void {
  const descriptor = openSync(file, 'r+');
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/**
 * Copies a database beside `target`, reads the copy back, and only then gives it that name. `beforeNaming` may throw
 * to give up, or clear the way. Its own failures are StoreErrors.
 */
export async function copyDatabase(
  source: Source,
  target: string,
  driver: Driver,
  beforeNaming: (contents: Contents) => void = () => {},
): Promise<Contents> {
  const folder = dirname(target);
  let scratch: string | undefined;
  try {
    makeFolder(folder);
    scratch = mkdtempSync(join(folder, 'unfinished-copy-'));
    const copy = join(scratch, DATABASE_FILE);
    if (typeof source === 'string') copyFile(source, copy, driver);
    else await copyRows(source, copy, driver);
    flush(copy);
    const contents = contentsOf(copy, driver);
    beforeNaming(contents);
    renameSync(copy, target);
    return contents;
  } catch (error) {
    // Only the errors of the system and of SQLite have a code.
    if ((error as NodeJS.ErrnoException).code === undefined) throw error;
    throw storeErrorOf(error, typeof source === 'string' ? source : target, folder);
  } finally {
    if (scratch) rmSync(scratch, { recursive: true, force: true });
  }
}

/** A database that cannot be read at all is not in use. */
export function isInUse(file: string, driver: Driver): boolean {
  try {
    if (existsSync(file)) inspect(file, driver, (database, schema) => database.exec(`PRAGMA ${schema}.schema_version`));
    return false;
  } catch (error) {
    return storeErrorOf(error, file, dirname(file)).problem === 'in-use';
  }
}

/**
 * Moves a folder's database into a new folder whose name starts with `prefix`, and returns it, if there was one. What
 * a crash left goes with it: SQLite would apply it to the next database of that name.
 */
export function setAside(folder: string, prefix: string): string | undefined {
  const names = ['', '-wal', '-shm', '-journal'].map((ending) => DATABASE_FILE + ending);
  const found = names.filter((name) => existsSync(join(folder, name)));
  if (found.length === 0) return undefined;
  const aside = mkdtempSync(join(folder, prefix));
  for (const name of found) renameSync(join(folder, name), join(aside, name));
  return aside;
}

// The two SQLite drivers behind one interface: Node's own from 22.13, and the optional libsql before that.
import { createRequire, isBuiltin } from 'node:module';
import { pathToFileURL } from 'node:url';
import { StoreError } from './store-error.ts';

/** libsql aborts the process on a boolean or a lone Buffer. */
type Value = string | number;

export interface Statement {
  run(...values: Value[]): unknown;
  get(...values: Value[]): unknown;
  all(...values: Value[]): unknown[];
}

export interface Database {
  exec(sql: string): void;
  prepare(sql: string): Statement;
  close(): void;
}

export interface Driver {
  open(file: string): Database;
  /** Lends a connection in which the file's tables are under `schema`, and then lets go of the file. */
  borrow<Result>(file: string, mode: 'ro' | 'rw', use: (database: Database, schema: string) => Result): Result;
}

type DatabaseClass = new (file: string, options?: { readOnly: boolean }) => Database;

const load = createRequire(import.meta.url);

export function nodeDriver(): Driver {
  const { DatabaseSync } = load('node:sqlite') as { DatabaseSync: DatabaseClass };
  return {
    open: (file) => new DatabaseSync(file),
    borrow(file, mode, use) {
      const database = new DatabaseSync(file, { readOnly: mode === 'ro' });
      try {
        return use(database, 'main');
      } finally {
        database.close();
      }
    },
  };
}

export function libsqlDriver(): Driver {
  const Libsql = load('libsql') as DatabaseClass;
  return {
    open: (file) => new Libsql(file),
    // Attached, because libsql's `close` leaves a file open until its statements are collected, and closing it that
    // late would drop this process's lock.
    borrow(file, mode, use) {
      const database = new Libsql(':memory:');
      try {
        database.prepare('ATTACH ? AS found').run(`${pathToFileURL(file).href}?mode=${mode}`);
        try {
          return use(database, 'found');
        } finally {
          database.exec('DETACH found');
        }
      } finally {
        database.close();
      }
    },
  };
}

export function defaultDriver(): Driver {
  try {
    return isBuiltin('node:sqlite') ? nodeDriver() : libsqlDriver();
  } catch (error) {
    throw new StoreError('no-driver', `Node.js ${process.versions.node}`, error);
  }
}

/** SQLite's primary result code, which each driver puts under its own name, or 0 for any other error. */
export function resultCodeOf(error: unknown): number {
  const { errcode, rawCode } = error as { errcode?: number; rawCode?: number };
  return (errcode ?? rawCode ?? 0) & 0xff;
}

export function firstValue(database: Database, sql: string): unknown {
  return Object.values(database.prepare(sql).all()[0] ?? {})[0];
}

// Reads and writes the rows of SQLite's `entries` table.
import type { Row } from './rows.ts';
import type { Database } from './sqlite-driver.ts';

const PAGE_ROWS = 200;

/** Text is read as bytes, because libsql aborts the process on text that damage has made invalid UTF-8. */
export function asBytes(column: string): string {
  return `CAST(${column} AS BLOB) AS ${column}`;
}

export const ROW_COLUMNS = `${asBytes('code')}, version, at, ${asBytes('body')}, ${asBytes('checksum')}`;

const decoder = new TextDecoder();

export function textOf(bytes: unknown): string {
  return decoder.decode((bytes ?? undefined) as Uint8Array | undefined);
}

/** From what a SELECT of `ROW_COLUMNS` gives. */
export function readRow(selected: unknown): Row {
  const { code, version, at, body, checksum } = selected as Record<keyof Row, unknown>;
  return {
    code: textOf(code),
    version: Number(version),
    at: Number(at),
    body: textOf(body),
    checksum: textOf(checksum),
  };
}

export function rowWriter(database: Database): (row: Row) => void {
  const insert = database.prepare('INSERT INTO entries VALUES (?, ?, ?, ?, ?)');
  return ({ code, version, at, body, checksum }) => void insert.run(code, version, at, body, checksum);
}

/** Every row of `source`, log after log. Each page is a query of its own, so the database may be used in between. */
export function* pagesOfRows(database: Database, source: string): Generator<Row[]> {
  const select = database.prepare(`SELECT ${ROW_COLUMNS} FROM ${source} AS stored
    WHERE (stored.code, stored.version) > (?, ?) ORDER BY stored.code, stored.version LIMIT ${PAGE_ROWS}`);
  for (let code = '', version = 0; ; ) {
    const page = select.all(code, version).map(readRow);
    const last = page.at(-1);
    if (!last) return;
    yield page;
    ({ code, version } = last);
  }
}

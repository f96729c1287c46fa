// Reads SQLite's formats 1 and 2, which had no checksums, and kept a busy server's last commits in a `journal` table.
import { type Row, withChecksum } from './rows.ts';
import type { Database } from './sqlite-driver.ts';
import { asBytes, pagesOfRows, textOf } from './sqlite-rows.ts';
import { StoreError } from './store-error.ts';

/** Code, version, date and entries, with tabs between. A code is any text but an entry; JSON has no raw tab or line break. */
const JOURNAL_LINE = /((?:(?!\{").)*?)\t(\d+)\t([^\t\n]+)\t([^\t\n]+)(?:\n|$)/gsy;

/** Throws a StoreError if a line cannot be read, since nothing then says whose game it belongs to. */
export function journalRows(database: Database, schema: string, file: string): Row[] {
  const commits = database.prepare(`SELECT ${asBytes('runs')} FROM ${schema}.journal ORDER BY id`).all();
  return commits.flatMap((commit) => {
    const text = textOf((commit as { runs: unknown }).runs);
    const lines = [...text.matchAll(JOURNAL_LINE)];
    if (lines.map(([line]) => line).join('') !== text) throw new StoreError('damaged', file);
    return lines.map(([, code = '', version, at, json]) =>
      withChecksum({ code, version: Number(version), at: Number(at) || 0, body: `[${json}]` }),
    );
  });
}

/** The rows of `table`, then the journal's, with the checksums of what they now hold. */
export function* oldRows(database: Database, schema: string, table: string, file: string): Generator<Row> {
  for (const page of pagesOfRows(database, `(SELECT *, '' AS checksum FROM ${schema}.${table})`)) {
    yield* page.map(withChecksum);
  }
  yield* journalRows(database, schema, file);
}

import type { Entry } from '../room/store.ts';
import type { Database, Statement } from './sqlite-driver.ts';
import { StoreError } from './store-error.ts';

/** Consecutive entries of one table. `version` and `at` are the last one's, and `json` has them with commas between. */
export interface Run {
  readonly code: string;
  readonly version: number;
  readonly at: number;
  readonly json: string;
}

export function runOf(code: string, entries: readonly Entry[]): Run {
  const { version = 0, at = 0 } = entries.at(-1) ?? {};
  return { code, version, at, json: JSON.stringify(entries).slice(1, -1) };
}

/** JSON text holds no raw tab or line break, so they separate fields and runs. */
const LINE = /^([A-Z]+)\t(\d+)\t([\d.]+)\t([^\n]+)$/;

/**
 * Where a busy server commits. Writing to each table's own log would dirty a page per table at every commit; the
 * journal takes them all in one row, as durably, and they are filed later, many entries to a page.
 */
export class Journal {
  /** What the journal holds, by table. */
  readonly runs = new Map<string, Run>();
  appends = 0;
  private readonly insert: Statement;

  constructor(database: Database, place: string) {
    this.insert = database.prepare('INSERT INTO journal (runs) VALUES (?)');
    const rows = database.prepare('SELECT runs FROM journal ORDER BY id').all() as { runs: string }[];
    for (const line of rows.flatMap(({ runs }) => runs.split('\n'))) {
      const [, code, version, at, json] = LINE.exec(line) ?? [];
      if (!code || !json) throw new StoreError('damaged', place);
      this.note({ code, version: Number(version), at: Number(at), json });
    }
  }

  add(runs: readonly Run[]): void {
    this.insert.run(runs.map(({ code, version, at, json }) => `${code}\t${version}\t${at}\t${json}`).join('\n'));
    for (const run of runs) this.note(run);
  }

  /** Once its rows are filed and deleted. */
  forget(): void {
    this.runs.clear();
    this.appends = 0;
  }

  private note(run: Run): void {
    const before = this.runs.get(run.code);
    this.runs.set(run.code, before ? { ...run, json: `${before.json},${run.json}` } : run);
    this.appends += 1;
  }
}

import { setImmediate } from 'node:timers/promises';
import type { Appended, Entry, Store } from '../room/storage/store.ts';
import { type Append, GroupCommit } from './group-commit.ts';
import { entriesOf, type Row, rowOf, unchangedSinceQuery } from './rows.ts';
import { SnapshotFiles } from './snapshot-files.ts';
import { type Database, type Driver, defaultDriver, type Statement } from './sqlite-driver.ts';
import { checkpoint, erase } from './sqlite-erase.ts';
import { openDatabase } from './sqlite-file.ts';
import { pagesOfRows, ROW_COLUMNS, readRow, rowWriter } from './sqlite-rows.ts';
import { Wal } from './sqlite-wal.ts';

/** A row holds any number of entries, under the last one's version. So the last row is found by version, not by count. */
const READ = `SELECT ${ROW_COLUMNS} FROM entries AS stored WHERE stored.code = ? AND version > ?
  AND version <= coalesce((SELECT min(version) FROM entries WHERE code = ? AND version >= ?), ${Number.MAX_SAFE_INTEGER})
  ORDER BY version`;

const MAX_KNOWN_HEADS = 20_000;

export class SqliteStore implements Store {
  readonly snapshots: SnapshotFiles;
  private readonly database: Database;
  private readonly wal: Wal;
  private readonly write: (row: Row) => void;
  private readonly select: Statement;
  private readonly selectHead: Statement;
  /** The last version of the logs in use. No other process can write to the file. */
  private readonly heads = new Map<string, number>();
  private readonly commits = new GroupCommit((group) => this.save(group));

  /** Throws a StoreError if the folder or its database cannot be used. */
  constructor(folder: string, driver: Driver = defaultDriver()) {
    this.database = openDatabase(folder, driver);
    this.snapshots = new SnapshotFiles(folder);
    this.wal = new Wal(this.database);
    this.write = rowWriter(this.database);
    this.select = this.database.prepare(READ);
    this.selectHead = this.database.prepare('SELECT coalesce(max(version), 0) AS head FROM entries WHERE code = ?');
  }

  append(code: string, entries: readonly Entry[]): Promise<Appended> {
    return this.commits.append(code, entries);
  }

  async read(code: string, afterVersion: number, enough = Number.MAX_SAFE_INTEGER): Promise<Entry[]> {
    // SQLite never yields by itself, and other tables must play between the pieces of a long log.
    if (afterVersion > 0 && enough < Number.MAX_SAFE_INTEGER) await setImmediate();
    const rows = this.select.all(code, afterVersion, code, afterVersion + enough).map(readRow);
    return rows.flatMap(entriesOf).filter(({ version }) => version > afterVersion);
  }

  /** For a backup. Logs only grow, so each comes out as it stood at one moment, while the tables play on. */
  async *everyRow(): AsyncGenerator<Row[]> {
    for (const page of pagesOfRows(this.database, 'entries')) {
      yield page;
      await setImmediate();
    }
  }

  async unchangedSince(date: number): Promise<string[]> {
    const rows = this.database.prepare(unchangedSinceQuery('entries', '?')).all(date) as { code: string }[];
    return rows.map(({ code }) => code);
  }

  async remove(code: string): Promise<void> {
    this.heads.delete(code);
    erase(this.database, code);
    await this.snapshots.remove(code);
  }

  async close(): Promise<void> {
    await Promise.all([this.commits.idle(), this.snapshots.idle()]);
    checkpoint(this.database);
    this.database.close();
  }

  private save(group: readonly Append[]): Appended[] {
    if (this.heads.size >= MAX_KNOWN_HEADS) this.heads.clear();
    try {
      this.database.exec('BEGIN');
      const outcomes = group.map(({ code, entries }): Appended => {
        const head = this.heads.get(code) ?? (this.selectHead.get(code) as { head: number }).head;
        if (entries[0]?.version !== head + 1) return 'conflict';
        const row = rowOf(code, entries);
        this.write(row);
        this.heads.set(code, row.version);
        return 'saved';
      });
      this.database.exec('COMMIT');
      this.wal.committed(group.flatMap(({ entries }) => entries));
      return outcomes;
    } catch (error) {
      this.heads.clear();
      this.rollBack();
      throw error;
    }
  }

  private rollBack(): void {
    try {
      this.database.exec('ROLLBACK');
    } catch {
      // After a disk error SQLite has rolled back already, and Node 22.13 has no way to ask.
    }
  }
}

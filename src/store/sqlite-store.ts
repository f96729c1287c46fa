import type Database from 'libsql';
import { decodeLog, type Entry, type Store } from '../room/store.ts';
import { type Append, type Appended, GroupCommit } from './group-commit.ts';
import { unchangedSinceQuery } from './queries.ts';
import { openDatabase } from './sqlite-file.ts';

// libsql aborts the process on a boolean or a lone Buffer: always bind one array of strings and numbers.
type Row = [(string | number)[]];
type Statement = Database.Statement<Row>;

export class SqliteStore implements Store {
  private readonly database: Database.Database;
  private readonly insert: Statement;
  private readonly select: Statement;
  private readonly commits = new GroupCommit((group) => this.save(group));

  /** Throws a StoreError if the folder or its database cannot be used. */
  constructor(folder: string) {
    this.database = openDatabase(folder);
    this.insert = this.database.prepare<Row>(`INSERT INTO entries SELECT ?1, ?2, ?3, ?4
      WHERE ?2 = 1 + coalesce((SELECT max(version) FROM entries WHERE code = ?1), 0)`);
    this.select = this.database.prepare<Row>(
      'SELECT body FROM entries WHERE code = ? AND version > ? ORDER BY version',
    );
  }

  append(code: string, entries: readonly Entry[]): Promise<Appended> {
    return this.commits.append(code, entries);
  }

  async read(code: string, afterVersion: number): Promise<Entry[]> {
    return (this.select.all([code, afterVersion]) as { body: string }[]).flatMap(({ body }) => decodeLog(body));
  }

  async unchangedSince(date: number): Promise<string[]> {
    const rows = this.database.prepare<Row>(unchangedSinceQuery('entries', '?')).all([date]) as { code: string }[];
    return rows.map(({ code }) => code);
  }

  async remove(code: string): Promise<void> {
    this.database.prepare<Row>('DELETE FROM entries WHERE code = ?').run([code]);
  }

  async close(): Promise<void> {
    await this.commits.idle();
    try {
      // Leaves one whole file, which can be copied as a backup.
      this.database.exec('PRAGMA wal_checkpoint(TRUNCATE)');
    } catch {
      // On a full disk the -wal file stays, and the next start reads it.
    }
    this.database.close();
  }

  private save(group: readonly Append[]): Appended[] {
    try {
      this.database.exec('BEGIN');
      // Entries are consecutive, so only the first of an append can be turned down.
      const outcomes = group.map(({ code, entries }) =>
        entries.every((entry) => this.insert.run([code, entry.version, entry.at, JSON.stringify(entry)]).changes === 1)
          ? 'saved'
          : 'conflict',
      );
      this.database.exec('COMMIT');
      return outcomes;
    } catch (error) {
      if (this.database.inTransaction) this.database.exec('ROLLBACK');
      throw error;
    }
  }
}

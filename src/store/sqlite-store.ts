import { setImmediate } from 'node:timers/promises';
import { type Appended, decodeLog, type Entry, type Store } from '../room/store.ts';
import { type Append, GroupCommit } from './group-commit.ts';
import { unchangedSinceQuery } from './queries.ts';
import { type Database, type Driver, defaultDriver, type Statement } from './sqlite-driver.ts';
import { openDatabase } from './sqlite-file.ts';
import { Journal, type Run, runOf } from './sqlite-journal.ts';

/** A commit for this many tables goes to the journal. Fewer, as at a party, go straight to their logs. */
const JOURNAL_FROM_TABLES = 4;
/** Filing this many appends takes a few milliseconds. */
const MAX_JOURNAL_APPENDS = 1_500;

/** A row holds any number of entries, under the last one's version. So the last row is found by version, not by count. */
const READ = `SELECT body FROM entries WHERE code = ? AND version > ?
  AND version <= coalesce((SELECT min(version) FROM entries WHERE code = ? AND version >= ?), ${Number.MAX_SAFE_INTEGER})
  ORDER BY version`;

export class SqliteStore implements Store {
  private readonly database: Database;
  private readonly insert: Statement;
  private readonly select: Statement;
  private readonly selectHead: Statement;
  private readonly journal: Journal;
  private readonly commits = new GroupCommit((group) => this.save(group));

  /** Throws a StoreError if the folder or its database cannot be used. */
  constructor(folder: string, driver: Driver = defaultDriver()) {
    this.database = openDatabase(folder, driver);
    this.insert = this.database.prepare('INSERT INTO entries VALUES (?, ?, ?, ?)');
    this.select = this.database.prepare(READ);
    this.selectHead = this.database.prepare('SELECT coalesce(max(version), 0) AS head FROM entries WHERE code = ?');
    this.journal = new Journal(this.database, folder);
  }

  append(code: string, entries: readonly Entry[]): Promise<Appended> {
    return this.commits.append(code, entries);
  }

  async read(code: string, afterVersion: number, enough = Number.MAX_SAFE_INTEGER): Promise<Entry[]> {
    // SQLite never yields by itself, and other tables must play between the pieces of a long log.
    if (afterVersion > 0 && enough < Number.MAX_SAFE_INTEGER) await setImmediate();
    const until = afterVersion + enough;
    const rows = this.select.all(code, afterVersion, code, until) as { body: string }[];
    const filed = rows.flatMap(({ body }) => decodeLog(body));
    const unfiled = (filed.at(-1)?.version ?? 0) < until && this.journal.runs.get(code);
    const entries = unfiled ? [...filed, ...decodeLog(`[${unfiled.json}]`)] : filed;
    return entries.filter(({ version }) => version > afterVersion);
  }

  async unchangedSince(date: number): Promise<string[]> {
    this.file([]);
    const rows = this.database.prepare(unchangedSinceQuery('entries', '?')).all(date) as { code: string }[];
    return rows.map(({ code }) => code);
  }

  async remove(code: string): Promise<void> {
    this.file([]);
    this.database.prepare('DELETE FROM entries WHERE code = ?').run(code);
  }

  async close(): Promise<void> {
    await this.commits.idle();
    try {
      this.file([]);
      // Leaves one whole file, which can be copied as a backup.
      this.database.exec('PRAGMA wal_checkpoint(TRUNCATE)');
    } catch {
      // On a full disk the journal and the -wal file stay, and the next start reads them.
    }
    this.database.close();
  }

  private headOf(code: string): number {
    return this.journal.runs.get(code)?.version ?? (this.selectHead.get(code) as { head: number }).head;
  }

  private save(group: readonly Append[]): Appended[] {
    const runs = new Map<string, Run>();
    const outcomes = group.map(({ code, entries }): Appended => {
      if (runs.has(code) || entries[0]?.version !== this.headOf(code) + 1) return 'conflict';
      runs.set(code, runOf(code, entries));
      return 'saved';
    });
    if (runs.size === 0) return outcomes;
    const busy = Math.max(runs.size, this.journal.runs.size) >= JOURNAL_FROM_TABLES;
    if (busy && this.journal.appends < MAX_JOURNAL_APPENDS) this.journal.add([...runs.values()]);
    else this.file([...runs.values()]);
    return outcomes;
  }

  /** Writes the journal's runs, then these, to their tables' logs, and empties the journal: all or nothing. */
  private file(fresh: readonly Run[]): void {
    try {
      this.database.exec('BEGIN');
      for (const { code, version, at, json } of [...this.journal.runs.values(), ...fresh]) {
        this.insert.run(code, version, at, `[${json}]`);
      }
      this.database.exec(this.journal.appends > 0 ? 'DELETE FROM journal; COMMIT' : 'COMMIT');
    } catch (error) {
      this.rollBack();
      throw error;
    }
    this.journal.forget();
  }

  private rollBack(): void {
    try {
      this.database.exec('ROLLBACK');
    } catch {
      // After a disk error SQLite has rolled back already, and Node 22.13 has no way to ask.
    }
  }
}

// One table's log, in its own object's SQLite.
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { type Appended, DamagedLog, type Entry, type Snapshots, type Store } from '../../room/storage/store.ts';
import { entriesOf, rowOf } from '../../store/rows.ts';
import { verifiedText, withChecksum } from '../../store/snapshot-text.ts';
import { classifyError } from './bindings.ts';
import type { Usage } from './usage.ts';

/**
 * The stored format, which the table's name versions. A row is as in store/rows.ts, with its body deflated. There is
 * no index, since each would count as another row written.
 */
const CREATE = `CREATE TABLE entries_1 (
    version INTEGER PRIMARY KEY, code TEXT NOT NULL, at INTEGER NOT NULL, body BLOB NOT NULL, checksum TEXT NOT NULL
  );
  CREATE TABLE snapshot (part INTEGER PRIMARY KEY, body BLOB NOT NULL)`;

/** A row holds 2 MB at most. */
const PART_BYTES = 1_500_000;

type StoredRow = { version: number; code: string; at: number; body: ArrayBuffer; checksum: string };

const compress = (text: string): Buffer => deflateRawSync(text, { level: 3 });

function decompress(bytes: Uint8Array): string {
  try {
    return inflateRawSync(bytes).toString();
  } catch (cause) {
    throw new DamagedLog('An entry cannot be read.', { cause });
  }
}

export class ObjectStore implements Store {
  private readonly storage: DurableObjectStorage;
  private readonly onUsage: (usage: Usage) => void;
  private isCreated = false;

  constructor(storage: DurableObjectStorage, onUsage: (usage: Usage) => void) {
    this.storage = storage;
    this.onUsage = onUsage;
  }

  readonly snapshots: Snapshots = {
    read: async () => {
      try {
        const parts = this.exists() ? this.run<{ body: ArrayBuffer }>('SELECT body FROM snapshot ORDER BY part') : [];
        return parts.length === 0
          ? undefined
          : verifiedText(decompress(Buffer.concat(parts.map(({ body }) => new Uint8Array(body)))));
      } catch {
        return undefined;
      }
    },
    write: async (_, text) => {
      const bytes = compress(withChecksum(text));
      try {
        this.run('DELETE FROM snapshot');
        for (let at = 0; at < bytes.length; at += PART_BYTES) {
          this.run('INSERT INTO snapshot VALUES (?, ?)', at, bytes.subarray(at, at + PART_BYTES));
        }
      } catch {
        // What is left of it fails its checksum.
      }
    },
  };

  async append(code: string, entries: readonly Entry[]): Promise<Appended> {
    if (entries[0]?.version !== (this.head()?.version ?? 0) + 1) return 'conflict';
    if (!this.exists()) this.run(CREATE);
    const { version, at, body, checksum } = rowOf(code, entries);
    const bytes = compress(body);
    this.run('INSERT INTO entries_1 VALUES (?, ?, ?, ?, ?)', version, code, at, bytes, checksum);
    // Those of an opening are paid for before it.
    const seated = entries.flatMap(({ sender, events }) =>
      sender ? events.filter((event) => event.type === 'joined' && event.bot) : [],
    );
    this.onUsage({ bytes: bytes.length + 50, bots: seated.length });
    await this.storage.sync();
    return 'saved';
  }

  async read(_: string, afterVersion: number, enough = Number.MAX_SAFE_INTEGER): Promise<Entry[]> {
    if (!this.exists()) return [];
    // A row is under its last entry's version, so the last one that is wanted is found by version, not by count.
    const rows = this.run<StoredRow>(
      `SELECT * FROM entries_1 WHERE version > ?1
        AND version <= coalesce((SELECT min(version) FROM entries_1 WHERE version >= ?1 + ?2), ?1 + ?2) ORDER BY version`,
      afterVersion,
      enough,
    );
    const entries = rows.flatMap((row) => entriesOf({ ...row, body: decompress(new Uint8Array(row.body)) }));
    return entries.filter(({ version }) => version > afterVersion);
  }

  async unchangedSince(date: number): Promise<string[]> {
    const head = this.head();
    return head && head.at < date ? [head.code] : [];
  }

  async remove(): Promise<void> {
    this.isCreated = false;
    await Promise.all([this.storage.deleteAlarm(), this.storage.deleteAll()]).catch((error: unknown) => {
      throw classifyError(error);
    });
  }

  async close(): Promise<void> {}

  /** Asking for a code that no table has must store nothing. */
  private exists(): boolean {
    this.isCreated ||= this.run("SELECT 1 FROM sqlite_master WHERE name = 'entries_1'").length > 0;
    return this.isCreated;
  }

  private head(): Pick<StoredRow, 'version' | 'code' | 'at'> | undefined {
    if (!this.exists()) return undefined;
    return this.run<StoredRow>('SELECT version, code, at FROM entries_1 ORDER BY version DESC LIMIT 1')[0];
  }

  private run<Row extends Record<string, SqlStorageValue>>(query: string, ...values: unknown[]): Row[] {
    try {
      const cursor = this.storage.sql.exec<Row>(query, ...values);
      const rows = cursor.toArray();
      this.onUsage({ rowsRead: cursor.rowsRead, rowsWritten: cursor.rowsWritten });
      return rows;
    } catch (error) {
      throw classifyError(error);
    }
  }
}

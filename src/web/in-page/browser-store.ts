import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import { MemoryStore } from '../../room/storage/memory-store.ts';
import type { Appended, Entry, Store } from '../../room/storage/store.ts';
import { checked, type SavedEntry, withChecksum } from './checksum.ts';

/** The saved game's format. A browser refuses to open a newer one, which is then left untouched. */
const FORMAT_VERSION = 1;

interface Schema extends DBSchema {
  entries: { key: [code: string, version: number]; value: SavedEntry };
}

const versionsAfter = (code: string, version: number): IDBKeyRange =>
  IDBKeyRange.bound([code, version], [code, Number.POSITIVE_INFINITY], true);

/** Saves games in IndexedDB. Where that is refused or full, it says so and goes on in memory. */
export class BrowserStore implements Store {
  /** False for good after one failure, so that what was saved stays a whole game up to that point. */
  saving = true;
  onFailure: (() => void) | undefined;
  /** Every log that was read or written, to go on from. */
  private readonly memory = new MemoryStore();
  private readonly database: Promise<IDBPDatabase<Schema> | undefined> = this.attempt(() =>
    openDB<Schema>('la-roulette', FORMAT_VERSION, {
      upgrade: (database) => void database.createObjectStore('entries'),
    }),
  );

  async append(code: string, entries: readonly Entry[]): Promise<Appended> {
    const database = await this.database;
    if (database && this.saving) {
      const outcome = await this.attempt(async () => {
        const transaction = database.transaction('entries', 'readwrite', { durability: 'strict' });
        const write = async (): Promise<Appended> => {
          // In one transaction, so that of two tabs only one can write a version.
          const last = await transaction.store.openKeyCursor(versionsAfter(code, 0), 'prev');
          if (entries[0]?.version !== (last?.key[1] ?? 0) + 1) return 'conflict';
          await Promise.all(
            entries.map((entry) => transaction.store.add(withChecksum(code, entry), [code, entry.version])),
          );
          return 'saved';
        };
        return (await Promise.all([write(), transaction.done]))[0];
      });
      if (outcome === 'conflict') return outcome;
    }
    return this.memory.append(code, entries);
  }

  async read(code: string, afterVersion: number): Promise<Entry[]> {
    const database = await this.database;
    const known = this.memory.logs.get(code)?.length ?? 0;
    if (database && (this.saving || known === 0)) {
      const saved = await this.attempt(() => database.getAll('entries', versionsAfter(code, known)));
      await this.memory.append(
        code,
        (saved ?? []).map((entry) => checked(code, entry)),
      );
    }
    return this.memory.read(code, afterVersion);
  }

  async remove(code: string): Promise<void> {
    await (await this.database)?.delete('entries', versionsAfter(code, 0));
    await this.memory.remove(code);
  }

  /** A browser's games never expire: the home page deletes them. */
  async unchangedSince(): Promise<string[]> {
    return [];
  }

  async close(): Promise<void> {
    (await this.database)?.close();
  }

  private async attempt<Answer>(use: () => Promise<Answer>): Promise<Answer | undefined> {
    try {
      return await use();
    } catch {
      this.saving = false;
      this.onFailure?.();
      return undefined;
    }
  }
}

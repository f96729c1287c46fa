// The browser's IndexedDB, through a connection that is opened again whenever it fails. iOS drops them routinely.
import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import type { Appended, Entry } from '../../../room/storage/store.ts';
import { type SavedEntry, withChecksum } from './checksum.ts';

/** The saved game's format. A browser refuses to open a newer one, which is then left untouched. */
const FORMAT_VERSION = 1;

interface Schema extends DBSchema {
  entries: { key: [code: string, version: number]; value: SavedEntry };
}

const versionsAfter = (code: string, version: number): IDBKeyRange =>
  IDBKeyRange.bound([code, version], [code, Number.POSITIVE_INFINITY], true);

function isSame({ checksum: _, ...saved }: SavedEntry, entry: Entry | undefined): boolean {
  return JSON.stringify(saved) === JSON.stringify(entry);
}

export class BrowserDatabase {
  /** False in a browser that refuses storage, where no game can have been saved. */
  hasOpened = false;
  private connection: IDBPDatabase<Schema> | undefined;

  async open(): Promise<void> {
    await this.use(async () => {});
  }

  /** Adds what is missing of a whole log, so it also makes up for failed writes. `conflict` if another is stored. */
  save(code: string, log: readonly Entry[]): Promise<Appended> {
    return this.use(async (database) => {
      // In one transaction, so that of two tabs only one can write a version.
      const { store, done } = database.transaction('entries', 'readwrite', { durability: 'strict' });
      const write = async (): Promise<Appended> => {
        const last = (await store.openCursor(versionsAfter(code, 0), 'prev'))?.value;
        if (last && !isSame(last, log[last.version - 1])) return 'conflict';
        const missing = log.slice(last?.version ?? 0);
        await Promise.all(missing.map(async (entry) => store.add(withChecksum(code, entry), [code, entry.version])));
        return 'saved';
      };
      return (await Promise.all([write(), done]))[0];
    });
  }

  read(code: string, afterVersion: number): Promise<SavedEntry[]> {
    return this.use((database) => database.getAll('entries', versionsAfter(code, afterVersion)));
  }

  remove(code: string): Promise<void> {
    return this.use((database) => database.delete('entries', versionsAfter(code, 0)));
  }

  codes(): Promise<string[]> {
    return this.use(async (database) => {
      const codes: string[] = [];
      for (;;) {
        const after = IDBKeyRange.lowerBound([codes.at(-1) ?? '', Number.POSITIVE_INFINITY]);
        const key = await database.getKey('entries', after);
        if (!key) return codes;
        codes.push(key[0]);
      }
    });
  }

  close(): void {
    this.connection?.close();
    this.connection = undefined;
  }

  /** A dead connection shows only when it is used, so a failure is tried once more, on a new one. */
  private use<Answer>(job: (database: IDBPDatabase<Schema>) => Promise<Answer>): Promise<Answer> {
    const attempt = async (): Promise<Answer> => {
      this.connection ??= await openDB<Schema>('la-roulette', FORMAT_VERSION, {
        upgrade: (database) => void database.createObjectStore('entries'),
      });
      this.hasOpened = true;
      return job(this.connection);
    };
    return attempt().catch(() => {
      this.close();
      return attempt();
    });
  }
}

import { MemoryStore } from '../../../room/storage/memory-store.ts';
import type { Appended, Entry, Store } from '../../../room/storage/store.ts';
import { BrowserDatabase } from './browser-database.ts';
import { checked } from './checksum.ts';

const RETRY_MS = 2_000;

/** Saves games in IndexedDB. While that fails it says so, goes on in memory, and keeps trying to catch up. */
export class BrowserStore implements Store {
  /** Called when `saving` may have changed. */
  onChange: (() => void) | undefined;
  private readonly database = new BrowserDatabase();
  /** Every log that was read or written, to go on from. */
  private readonly memory = new MemoryStore();
  /** The codes of the logs that are longer in memory than in the database. */
  private readonly unsaved = new Set<string>();
  private isRefused = false;
  private retry: ReturnType<typeof setTimeout> | undefined;
  private lastJob: Promise<unknown> = this.catchUp();

  get saving(): boolean {
    return !this.isRefused && !this.hasUnsaved;
  }

  /** Whether closing the tab would lose something. */
  get hasUnsaved(): boolean {
    return this.unsaved.size > 0;
  }

  append(code: string, entries: readonly Entry[]): Promise<Appended> {
    return this.inTurn(async () => {
      const log = this.memory.logs.get(code) ?? [];
      if (entries[0]?.version !== log.length + 1) return 'conflict';
      const longer = [...log, ...entries];
      const outcome = await this.save(code, longer);
      // What was played here in the meantime cannot give way to another tab's game, so it goes on unsaved.
      if (outcome === 'conflict' && !this.unsaved.has(code)) return outcome;
      this.memory.logs.set(code, longer);
      return 'saved';
    });
  }

  read(code: string, afterVersion: number, enough?: number): Promise<Entry[]> {
    return this.inTurn(async () => {
      const known = this.memory.logs.get(code)?.length ?? 0;
      if (!this.unsaved.has(code)) {
        const saved = await this.database.read(code, known).catch((error) => (known > 0 ? [] : this.noneOr(error)));
        await this.memory.append(
          code,
          saved.map((entry) => checked(code, entry)),
        );
      }
      return this.memory.read(code, afterVersion, enough);
    });
  }

  remove(code: string): Promise<void> {
    return this.inTurn(async () => {
      await this.database.remove(code).catch((error) => this.noneOr(error));
      await this.memory.remove(code);
      this.unsaved.delete(code);
      this.report();
    });
  }

  /** Every game, whatever its date: those of a browser never expire, and only the home page asks. */
  unchangedSince(): Promise<string[]> {
    return this.inTurn(async () => {
      const saved = await this.database.codes().catch((error) => (this.hasUnsaved ? [] : this.noneOr(error)));
      return [...new Set([...saved, ...this.unsaved])];
    });
  }

  async close(): Promise<void> {
    await this.lastJob;
    clearTimeout(this.retry);
    this.database.close();
  }

  /** A game that cannot be reached must not pass for one that does not exist. */
  private noneOr(error: unknown): never[] {
    if (this.database.hasOpened) throw error;
    return [];
  }

  private async save(code: string, log: readonly Entry[]): Promise<Appended | 'failed'> {
    const outcome = await this.database.save(code, log).catch(() => 'failed' as const);
    if (outcome === 'failed') this.unsaved.add(code);
    if (outcome === 'saved') this.unsaved.delete(code);
    this.report();
    return outcome;
  }

  private async catchUp(): Promise<void> {
    await this.database.open().catch(() => {});
    for (const code of this.unsaved) await this.save(code, this.memory.logs.get(code) ?? []);
    this.report();
  }

  private report(): void {
    this.isRefused = !this.database.hasOpened;
    clearTimeout(this.retry);
    if (!this.saving) this.retry = setTimeout(() => this.inTurn(() => this.catchUp()), RETRY_MS);
    this.onChange?.();
  }

  /** One job at a time, since each compares the database with what is in memory. */
  private inTurn<Answer>(job: () => Promise<Answer>): Promise<Answer> {
    const running = this.lastJob.then(job);
    this.lastJob = running.catch(() => {});
    return running;
  }
}

import type { Appended, Entry, Store } from './store.ts';

export class MemoryStore implements Store {
  readonly logs = new Map<string, Entry[]>();

  async append(code: string, entries: readonly Entry[]): Promise<Appended> {
    const log = this.logs.get(code) ?? [];
    if (entries[0]?.version !== log.length + 1) return 'conflict';
    log.push(...entries);
    this.logs.set(code, log);
    return 'saved';
  }

  async read(code: string, afterVersion: number, enough = Number.POSITIVE_INFINITY): Promise<Entry[]> {
    return this.logs.get(code)?.slice(afterVersion, afterVersion + enough) ?? [];
  }

  async remove(code: string): Promise<void> {
    this.logs.delete(code);
  }

  async unchangedSince(date: number): Promise<string[]> {
    return [...this.logs].flatMap(([code, log]) => ((log.at(-1)?.at ?? 0) < date ? [code] : []));
  }

  async close(): Promise<void> {}
}

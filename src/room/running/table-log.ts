import { applyChange, NO_TABLE } from '../../table/evolve.ts';
import { betsAreOpen, chipsBalance } from '../../table/queries.ts';
import type { Table } from '../../table/state.ts';
import { Ledger, type SavedLedger } from '../access/ledger.ts';
import { changedAfter } from '../access/privacy.ts';
import type { Services } from '../services.ts';
import { type Appended, DamagedLog, type Entry, type Store } from '../storage/store.ts';

/** A long log is read in pages, so that it is never in memory whole and other tables play in between. */
export const PAGE_ENTRIES = 200;

/** A snapshot is due once the log is this much longer than at the last. */
export const SNAPSHOT_ENTRIES = 4_000;

/** The store did not answer, so nobody knows whether a write went through. */
export class StorageFailure extends Error {}

function fail(cause: unknown): never {
  throw cause instanceof DamagedLog ? cause : new StorageFailure('Storage failed.', { cause });
}

/** The table after stored entries. Throws a DamagedLog if they do not follow on, or do not add up. */
export function replay(start: Table, entries: readonly Entry[]): Table {
  let table = start;
  try {
    for (const entry of entries) {
      if (entry.version !== table.version + 1) throw new Error('It is missing.');
      table = applyChange(table, entry);
    }
  } catch (cause) {
    throw new DamagedLog(`Entry ${table.version + 1} cannot be replayed.`, { cause });
  }
  if (!chipsBalance(table)) throw new DamagedLog('The chips of the stored log do not balance.');
  return table;
}

export interface Loaded {
  readonly table: Table;
  readonly ledger: Ledger;
  readonly last: Entry;
  /** As `changedAfter` counts it. */
  readonly changedAt: number;
}

type Snapshot = Omit<Loaded, 'ledger'> & { readonly ledger: SavedLedger };

/** One table's part of the store. Everything here rejects with a StorageFailure or a DamagedLog. */
export class TableLog {
  private readonly services: Services;
  private readonly store: Store;
  private readonly code: string;
  private snapshotAt = 0;
  private lastRead: Promise<unknown> = Promise.resolve();

  constructor(services: Services, code: string) {
    this.services = services;
    this.store = services.store;
    this.code = code;
  }

  /** `undefined` if there is no such table, or once `goesOn` says no to what has been read of it. */
  async load(goesOn: (soFar: Loaded) => boolean = () => true): Promise<Loaded | undefined> {
    let loaded = await this.fromSnapshot();
    if (loaded && !goesOn(loaded)) return undefined;
    const ledger = loaded?.ledger ?? new Ledger(this.services);
    for (;;) {
      const { table = NO_TABLE, changedAt = 0 } = loaded ?? {};
      const page = await this.store.read(this.code, table.version, PAGE_ENTRIES).catch(fail);
      const last = page.at(-1);
      if (!last) return loaded;
      loaded = { table: replay(table, page), ledger, last, changedAt: page.reduce(changedAfter, changedAt) };
      for (const entry of page) ledger.record(entry);
      if (!goesOn(loaded)) return undefined;
      if (page.length < PAGE_ENTRIES) return loaded;
    }
  }

  /** Saves a snapshot if one is due. It waits for a moment when nobody is betting. */
  keepSnapshot(loaded: Loaded): void {
    const { table, ledger } = loaded;
    if (!this.store.snapshots || table.version - this.snapshotAt < SNAPSHOT_ENTRIES || betsAreOpen(table)) return;
    this.snapshotAt = table.version;
    void this.store.snapshots.write(this.code, JSON.stringify({ ...loaded, ledger: ledger.save() } satisfies Snapshot));
  }

  /** A page of what follows a version, or `undefined` if the table is gone: that version is read again, to find out. */
  async after(version: number): Promise<Entry[] | undefined> {
    const found = await this.store.read(this.code, version - 1, PAGE_ENTRIES + 1).catch(fail);
    return found.length === 0 ? undefined : found.filter((entry) => entry.version > version);
  }

  /** A page of the entries after one version, up to another. One read runs at a time, so that many readers cannot flood the store. */
  async page(after: number, until: number): Promise<Entry[]> {
    const reading = this.lastRead.then(() => this.store.read(this.code, after, PAGE_ENTRIES)).catch(fail);
    this.lastRead = reading.then(
      () => {},
      () => {},
    );
    const page = (await reading).filter(({ version }) => version <= until);
    if (page[0]?.version !== after + 1) throw new DamagedLog(`Entry ${after + 1} is missing.`);
    return page;
  }

  /** One saved entry, or `undefined` if the table is gone. */
  async entry(version: number): Promise<Entry | undefined> {
    const [found] = await this.store.read(this.code, version - 1, 1).catch(fail);
    if (found && found.version !== version) throw new DamagedLog(`Entry ${version} is missing.`);
    return found;
  }

  append(entries: readonly Entry[]): Promise<Appended> {
    return this.store.append(this.code, entries).catch(fail);
  }

  remove(): Promise<void> {
    return this.store.remove(this.code).catch(fail);
  }

  /** It counts only if the log has the very entry that it ends with: a log may have been restored, or replaced. */
  private async fromSnapshot(): Promise<Loaded | undefined> {
    const text = await this.store.snapshots?.read(this.code);
    if (text === undefined) return undefined;
    const snapshot = JSON.parse(text) as Snapshot;
    if (JSON.stringify(await this.entry(snapshot.last.version)) !== JSON.stringify(snapshot.last)) return undefined;
    this.snapshotAt = snapshot.last.version;
    return { ...snapshot, ledger: new Ledger(this.services).restore(snapshot.ledger) };
  }
}

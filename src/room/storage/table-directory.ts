import type { TableList, TableSummary } from '../../protocol/answers.ts';
import { seatHoldersOf } from '../../table/hall/main-game.ts';
import { type Refusal, refuse } from '../../table/refusal.ts';
import { TableLog } from '../running/table-log.ts';
import type { Services } from '../services.ts';
import { DamagedLog } from './store.ts';

/** Lists the stored tables. It reads their logs and opens no room, which would set their clocks running. */
export class TableDirectory {
  private readonly services: Services;
  private known = new Map<string, { version: number; summary: TableSummary }>();

  constructor(services: Services) {
    this.services = services;
  }

  async list(): Promise<TableList | Refusal> {
    const found: typeof this.known = new Map();
    try {
      for (const code of await this.services.store.unchangedSince(Number.MAX_SAFE_INTEGER)) {
        const read = await this.read(code);
        if (read) found.set(code, read);
      }
    } catch (error) {
      this.services.report('Storage failed', error);
      return refuse('storage-failed');
    }
    this.known = found;
    const tables = [...found.values()].map(({ summary }) => summary);
    return { tables: tables.sort((a, b) => (b.changedAt ?? 0) - (a.changedAt ?? 0)) };
  }

  private async read(code: string): Promise<{ version: number; summary: TableSummary } | undefined> {
    const log = new TableLog(this.services, code);
    const known = this.known.get(code);
    try {
      if (known && known.version > 0 && (await log.after(known.version))?.length === 0) return known;
      const loaded = await log.load();
      if (!loaded) return undefined;
      const { version, phase, round, settings } = loaded.table;
      const players = seatHoldersOf(loaded.table).map(({ name }) => name);
      const title = settings.title ?? undefined;
      return { version, summary: { code, changedAt: loaded.last.at, phase, round, title, players } };
    } catch (error) {
      if (!(error instanceof DamagedLog)) throw error;
      return { version: 0, summary: { code, changedAt: null, phase: 'damaged', round: 0, players: [] } };
    }
  }
}

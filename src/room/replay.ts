import { applyChange } from '../table/evolve.ts';
import { chipsBalance } from '../table/queries.ts';
import type { Table } from '../table/state.ts';
import { DamagedLog, type Entry } from './store.ts';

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

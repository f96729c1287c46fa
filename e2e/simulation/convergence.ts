import { isDeepStrictEqual } from 'node:util';
import type { LiveTable } from '../../src/client/live-table.ts';
import type { Actor } from './actors.ts';

/** A screen lets a reading of table time be 1.5 s behind, and the reading has travelled. */
const CLOCK_TOLERANCE_MS = 1_600;

/** A table without what only a view carries, or what JSON leaves out. */
function plain({ table }: LiveTable): object {
  return JSON.parse(JSON.stringify({ ...table, type: 0, now: 0, timeLeftMs: 0, ranking: 0 }));
}

/** Why the screens have not converged yet, if they have not. `tableTimes` has one reading for each server. */
export function divergence(actors: readonly Actor[], version: number, tableTimes: () => number[]): string | undefined {
  for (const { name, live } of actors) {
    if (!live?.online) return `${name} is offline`;
    if (live.pending.length > 0) return `${name} still waits for ${live.pending[0].id}`;
    if (live.table?.version !== version) return `${name} shows v${live.table?.version} of ${version}`;
    if (!live.status.saving) return `${name} still says that storage fails`;
    const errorMs = Math.min(...tableTimes().map((time) => Math.abs(time - live.now())));
    if (errorMs > CLOCK_TOLERANCE_MS) return `the clock of ${name} is ${errorMs} ms out`;
  }
  const tables = actors.map(({ live }) => plain(live as LiveTable));
  const odd = tables.findIndex((table) => !isDeepStrictEqual(table, tables[0]));
  return odd < 0 ? undefined : `${actors[odd].name} and ${actors[0].name} show different tables at v${version}`;
}

import { isDeepStrictEqual } from 'node:util';
import type { HostView } from '../../src/protocol/views/host-views.ts';
import { ownViews, viewFrom, viewpointOf } from '../../src/protocol/views/screens.ts';
import type { Change } from '../../src/table/events.ts';
import { applyChange, NO_TABLE } from '../../src/table/evolve.ts';
import type { Actor } from './actors.ts';

/** A screen lets a reading of table time be 1.5 s behind, and the reading has travelled. */
const CLOCK_TOLERANCE_MS = 1_600;

/** On the wire, a field that is undefined is left out. */
const asJson = (value: unknown): unknown => JSON.parse(JSON.stringify(value ?? null));

/** Why the screens have not converged yet, if they have not. `tableTimes` has one reading for each server. */
export function divergence(
  actors: readonly Actor[],
  log: readonly Change[],
  tableTimes: () => number[],
): string | undefined {
  const table = log.reduce(applyChange, NO_TABLE);
  for (const { name, live, viewer } of actors) {
    if (!live?.online) return `${name} is offline`;
    if (live.pending.length > 0) return `${name} still waits for ${live.pending[0].id}`;
    const { connected = [], watching, saving } = live.view as HostView;
    const fresh = {
      ...viewFrom(table, { connected, watching, saving }, viewpointOf(table, viewer)),
      own: ownViews(table, viewer),
    };
    const shown = { ...live.view, own: live.own };
    const odd = Object.keys(fresh).find((field) => !isDeepStrictEqual(asJson(fresh[field]), asJson(shown[field])));
    if (odd) return `${name} shows another "${odd}" than v${table.version} gives`;
    if (!saving) return `${name} still says that storage fails`;
    const errorMs = Math.min(...tableTimes().map((time) => Math.abs(time - live.now())));
    if (errorMs > CLOCK_TOLERANCE_MS) return `the clock of ${name} is ${errorMs} ms out`;
  }
  return undefined;
}

// Two promises about when things happen, judged like the rest from the log and from what people saw.
import type { Entry } from '../../src/room/storage/store.ts';
import { demand } from './violation.ts';
import type { Witness } from './witness.ts';

/** A second of a slow save counts, and two servers' clocks may differ by two. */
const TOLERANCE_MS = 3_100;

/** No command is applied, or refused, before one that the same page gave earlier is applied. */
export function checkOrder(log: readonly Entry[], { orders }: Witness): void {
  const versions = new Map(log.flatMap(({ id, version, refused }) => (id && !refused ? [[id, version]] : [])));
  const latest = new Map<object, { id: string; version: number }>();
  for (const [id, { page, toldAtVersion }] of orders) {
    const version = versions.get(id);
    const before = latest.get(page);
    const decidedBy = version ?? toldAtVersion ?? Number.POSITIVE_INFINITY;
    demand(!before || before.version <= decidedBy, () => `${id} overtook ${before?.id}, by v${decidedBy}`);
    if (version !== undefined) latest.set(page, { id, version });
  }
}

/** The automatic croupier never counts the time in which every server was frozen or dead. */
export function checkBettingTime(log: readonly Entry[], { savedAt }: Witness): void {
  let opened: Entry | undefined;
  for (const entry of log) {
    if (entry.events.some(({ type }) => type === 'opened')) opened = entry;
    if (!opened || entry.id !== undefined || !entry.events.some(({ type }) => type === 'closed')) continue;
    const counted = entry.time - opened.time;
    const given = savedAt[entry.version - 1] - savedAt[opened.version - 1];
    demand(given >= counted - TOLERANCE_MS, () => `v${entry.version} counts ${counted} ms, of ${given} ms given`);
  }
}

// Promises about when things happen, judged like the rest from the log and from what people saw.
import type { Entry } from '../../src/room/storage/store.ts';
import type { Journal } from './journal.ts';
import { demand } from './violation.ts';
import type { Witness } from './witness.ts';

/** A second of a slow save counts, and two servers' clocks may differ by two. */
const TOLERANCE_MS = 3_100;
const AFTER_RESTART_MS = 20_000;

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

/** The automatic croupier's closes, each with the entry that opened its draw. */
function automaticCloses(log: readonly Entry[]): { opened: Entry; closed: Entry }[] {
  const has = ({ events }: Entry, wanted: string): boolean => events.some(({ type }) => type === wanted);
  return log
    .filter((entry) => entry.id === undefined && has(entry, 'closed'))
    .map((closed) => ({
      closed,
      opened: log.slice(0, closed.version).findLast((each) => has(each, 'opened')) as Entry,
    }));
}

/** It never counts the time in which every server was frozen or dead, and waits for phones after a restart. */
export function checkBettingTime(log: readonly Entry[], { saved, restartedAt }: Witness, journal: Journal): void {
  for (const { opened, closed } of automaticCloses(log)) {
    const [from, to] = [saved[opened.version - 1], saved[closed.version - 1]];
    const [counted, given] = [closed.time - opened.time, to.awakeMs - from.awakeMs];
    demand(given >= counted - TOLERANCE_MS, () => `v${closed.version} counts ${counted} ms, of ${given} ms given`);
    for (const at of restartedAt.filter((each) => each > from.at && each < to.at)) {
      demand(to.at - at >= AFTER_RESTART_MS, () => `v${closed.version} closes bets ${to.at - at} ms after a restart`);
      journal.count('time: bets stayed open after a restart');
    }
  }
}

/** A bet that was tapped while the countdown showed time is not too late, unless a person ended the draw. */
export function checkCountdowns(log: readonly Entry[], { orders }: Witness, journal: Journal): void {
  const closes = automaticCloses(log);
  for (const [id, { countdownMs = 0, outcome, seen }] of orders) {
    if (countdownMs <= 0) continue;
    if (outcome === 'accepted' && countdownMs < 200) journal.count('time: last-moment bet accepted');
    if (typeof outcome !== 'object' || !['bets-closed', 'wrong-phase'].includes(outcome.refused)) continue;
    const isItsDraw = ({ opened }: { opened: Entry }): boolean =>
      opened.events.some((event) => event.type === 'opened' && event.round === seen.round) &&
      restartsBefore(opened, log) === seen.restarts;
    demand(!closes.some(isItsDraw), () => `${id} was tapped with ${countdownMs} ms on its countdown, and refused`);
  }
}

function restartsBefore({ version }: Entry, log: readonly Entry[]): number {
  const events = log.slice(0, version).flatMap((entry) => entry.events);
  return events.filter(({ type }) => ['restarted', 'final-called', 'final-called-off'].includes(type)).length;
}

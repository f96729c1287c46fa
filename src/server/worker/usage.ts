// What the platform counts, and how much of it a free account has.
import { KEPT_DAYS } from '../../protocol/answers.ts';

export const FREE_EACH_DAY = {
  requests: 100_000,
  rowsWritten: 100_000,
  rowsRead: 5_000_000,
  /** 13,000 GB-s, for objects that count as 128 MB. */
  seconds: 13_000 / 0.128,
  /** 5 GB in all, shared between the days for which a table is kept. */
  bytes: 5e9 / KEPT_DAYS,
  /** No figure of the platform's: they take its processor, with nobody sending anything. */
  bots: 12_000,
};

export type Usage = Partial<typeof FREE_EACH_DAY>;

/** Twenty of a socket's incoming messages count as one request. */
export const MESSAGE: Usage = { requests: 1 / 20 };

/** A table reports to the gate each time that it has used this much of a day. */
export const REPORT_SHARE = 1 / 1_000;

const KINDS = Object.keys(FREE_EACH_DAY) as (keyof Usage)[];

export function sum(a: Usage, b: Usage): Usage {
  return Object.fromEntries(KINDS.map((kind) => [kind, (a[kind] ?? 0) + (b[kind] ?? 0)]));
}

/** Of whichever allowance runs out first. */
export function shareOfDay(usage: Usage): number {
  return Math.max(...KINDS.map((kind) => (usage[kind] ?? 0) / FREE_EACH_DAY[kind]));
}

/** With no request and no frame for this long, a table stops, and costs nothing until the next. */
export const SLEEP_MS = 180_000;
export const KEPT_MS = KEPT_DAYS * 86_400_000;
/** Each change of the date of erasure costs a row, so it moves by this much at a time. */
export const ERASURE_STEP_MS = 3_600_000;

import type { Rate } from './rate-limiter.ts';

/** What one table, and one house, may use. Each is far above a real evening; docs/limits.md lists them. */
export interface Limits {
  readonly commandsPerSeat: Rate;
  /** Whole-log reads, for the record and the story. */
  readonly logReadsPerTable: Rate;
  readonly hellosPerSocket: Rate;
  readonly socketsPerTable: number;
  /** Seats taken since the table was opened, those given up included. */
  readonly joinsPerTable: number;
  readonly entriesPerTable: number;
  readonly tablesInMemory: number;
}

export const LIMITS: Limits = {
  commandsPerSeat: { perSecond: 100, burst: 400 },
  logReadsPerTable: { perSecond: 5, burst: 100 },
  hellosPerSocket: { perSecond: 2, burst: 50 },
  socketsPerTable: 3_000,
  joinsPerTable: 500,
  entriesPerTable: 500_000,
  tablesInMemory: 20_000,
};

import type { Rate } from './rate-limiter.ts';

/** What one guest may write to the log, in bytes: `most` at once, of which each draw gives `perDraw` back. */
export interface Allowance {
  readonly perDraw: number;
  readonly most: number;
}

/** What one table, and one house, may use. Each is far above a real evening; docs/programmer/limits.md lists them. */
export interface Limits {
  readonly commandsPerSeat: Rate;
  /** Commands from spectators and from unknown tokens, at one table. */
  readonly guestCommandsPerAddress: Rate;
  /** Arrivals at one table. Players and spectators are counted separately. */
  readonly arrivalsPerAddress: Rate;
  /** Downloads from one address. Records and stories are counted separately. */
  readonly logReadsPerTable: Rate;
  readonly hellosPerSocket: Rate;
  readonly socketsPerTable: number;
  readonly socketsPerAddress: number;
  readonly spectatorsPerAddress: number;
  /** Players, and those who left and are remembered. The croupier can seat more. */
  readonly joinsPerTable: number;
  readonly gamesPerTable: number;
  /** The game's own part of the log. */
  readonly entriesPerTable: number;
  readonly gameBytes: number;
  readonly galleryBytes: number;
  readonly seatBytes: Allowance;
  readonly spectatorBytes: Allowance;
  /** All newcomers count as one guest. */
  readonly joinBytes: Allowance;
  /** A hall, or a table that has grown, counts as several. A server with a small heap holds fewer. */
  readonly tablesInMemory: number;
  readonly botsInMemory: number;
  readonly botsSeatedPerAddress: Rate;
  readonly botsSeatedPerServer: Rate;
}

const KB = 1_000;
const MB = 1_000_000;

export const LIMITS: Limits = {
  commandsPerSeat: { perSecond: 100, burst: 400 },
  guestCommandsPerAddress: { perSecond: 500, burst: 3_000 },
  arrivalsPerAddress: { perSecond: 2, burst: 1_500 },
  logReadsPerTable: { perSecond: 5, burst: 100 },
  hellosPerSocket: { perSecond: 2, burst: 50 },
  socketsPerTable: 3_000,
  socketsPerAddress: 1_500,
  spectatorsPerAddress: 1_000,
  joinsPerTable: 500,
  gamesPerTable: 200,
  entriesPerTable: 1_500_000,
  gameBytes: 256 * MB,
  galleryBytes: 24 * MB,
  seatBytes: { perDraw: 32 * KB, most: 500 * KB },
  spectatorBytes: { perDraw: 0.5 * KB, most: 8 * KB },
  joinBytes: { perDraw: 8 * KB, most: 4 * MB },
  tablesInMemory: 20_000,
  botsInMemory: 4_800,
  botsSeatedPerAddress: { perSecond: 12, burst: 1_800 },
  botsSeatedPerServer: { perSecond: 120, burst: 3_600 },
};

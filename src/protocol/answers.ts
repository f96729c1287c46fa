// What the HTTP routes answer.
import type { Change } from '../table/events.ts';
import type { FinishedGame, Phase } from '../table/state.ts';
import type { RecordProblem } from './record-limits.ts';

export interface OpenedTable {
  readonly code: string;
  readonly croupierToken: string;
}

export interface ReopenedTable extends OpenedTable {
  /** One for each person at the table. */
  readonly seatTokens: readonly string[];
}

export type UnreadableGame = RecordProblem | 'unsound';

export interface TakenSeat {
  readonly playerId: string;
  readonly token: string;
}

export interface TakenPlace {
  readonly spectatorId: string;
  readonly token: string;
}

export interface IssuedTicket {
  readonly ticket: string;
  /** A duration, since a phone's date may be wrong. */
  readonly expiresInMs: number;
}

export interface Admitted {
  /** A player's or a spectator's id, or `croupier`. */
  readonly member: string;
  readonly token: string;
}

export interface Accepted {
  readonly version: number;
}

export interface ServerInfo {
  /** Where phones can reach this server, best first. Empty when the page's own origin is the one. */
  readonly addresses: readonly string[];
  /** In the hosted edition: when a table whose croupier uses it now is erased, in milliseconds since 1970. */
  readonly erasesAt?: number;
}

/** How long the hosted edition keeps a table after its croupier last used it. */
export const KEPT_DAYS = 30;

export interface GameList {
  /** Oldest first. */
  readonly games: readonly { readonly ranking: readonly Omit<FinishedGame['ranking'][number], 'advanced'>[] }[];
}

export interface TableSummary {
  readonly code: string;
  /** The date of its last change, in milliseconds since 1970, or `null` if its log cannot be read. */
  readonly changedAt: number | null;
  readonly phase: Phase | 'damaged';
  readonly round: number;
  readonly title?: string;
  /** Their names. */
  readonly players: readonly string[];
}

export interface TableList {
  /** The latest first. */
  readonly tables: readonly TableSummary[];
}

export const RECORD_FORMAT = 'la-roulette-record';
export const RECORD_VERSION = 1;

/** `at` is the date of the change, in milliseconds since 1970. */
export type RecordedChange = Change & { readonly at: number };

export interface GameRecord {
  readonly format: typeof RECORD_FORMAT;
  readonly formatVersion: number;
  readonly code: string;
  readonly changes: readonly RecordedChange[];
}

import type { Change } from '../../table/events.ts';
import { type Refusal, refuse } from '../../table/refusal.ts';

/** Lets the holder of a token act as `member`: a player's id, or the croupier. */
interface Grant {
  readonly member: string;
  readonly tokenHash: string;
  /** The ticket that it uses up. */
  readonly ticketHash?: string;
  /** The member's earlier tokens stop working. */
  readonly replaces?: true;
}

/** Can be exchanged once for a token of `member`. */
export interface Ticket {
  readonly member: string;
  readonly ticketHash: string;
  /** Milliseconds since 1970. */
  readonly expiresAt: number;
}

/** A change as it is stored, with what the public does not see. */
export interface Entry extends Change {
  /** Milliseconds since 1970. */
  readonly at: number;
  /** Who sent the command and under which id, so that it applies once. */
  readonly sender?: string;
  readonly id?: string;
  /** Set when that command was refused for good. */
  readonly refused?: Refusal;
  readonly grant?: Grant;
  readonly ticket?: Ticket;
}

/** Thrown by a store for a log that is there but cannot be read. Any other error is a passing failure. */
export class DamagedLog extends Error {}

/** Thrown by a store whose platform takes nothing more today. */
export class AllowanceSpent extends Error {}

/** Screens wait this long before they try a spent allowance again, so that they let a table sleep. */
const SPENT_RETRY_SECONDS = 300;

/** What to answer when a store has thrown this. */
export function storageRefusal(error: unknown): Refusal {
  return error instanceof AllowanceSpent
    ? refuse('allowance-spent', { retryAfter: SPENT_RETRY_SECONDS })
    : refuse('storage-failed');
}

export type Appended = 'saved' | 'conflict';

export interface Store {
  /**
   * Saves consecutive entries, all or none, and resolves only once they would survive a power cut.
   * `conflict` means that the log does not end just before them, and nothing was saved.
   * After a rejection, nobody knows.
   */
  append(code: string, entries: readonly Entry[]): Promise<Appended>;
  /** The entries after a version, in order. An unknown table has none. It may stop once it has `enough`. */
  read(code: string, afterVersion: number, enough?: number): Promise<Entry[]>;
  /** Erases its snapshot too. */
  remove(code: string): Promise<void>;
  /** The codes of the tables whose last entry is older than this date. */
  unchangedSince(date: number): Promise<string[]>;
  close(): Promise<void>;
  readonly snapshots?: Snapshots;
}

/** One text for each table, which spares a room most of its log. It is only a cache, so neither call ever rejects. */
export interface Snapshots {
  /** Nothing if it is damaged, or was written by other code. */
  read(code: string): Promise<string | undefined>;
  write(code: string, text: string): Promise<void>;
}

/** Reads one entry, or a list of them. */
export function decodeLog(json: string): Entry[] {
  try {
    const entries = [JSON.parse(json) as Entry | Entry[]].flat();
    if (entries.some((entry) => typeof entry.version !== 'number')) throw new Error('It has no version.');
    return entries;
  } catch (cause) {
    throw new DamagedLog('An entry cannot be read.', { cause });
  }
}

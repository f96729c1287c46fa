// Keeps the -wal file short. After a crash SQLite drops, without a word, all that follows a damaged byte in it.
import type { Entry } from '../room/storage/store.ts';
import type { TableEvent } from '../table/events.ts';
import type { Database } from './sqlite-driver.ts';
import { tidy } from './sqlite-erase.ts';
import { FORMAT_VERSION } from './sqlite-schema.ts';

/** What belongs to the draw in progress. It is nearly every write, and waits for one flush to disk only. */
const WITHIN_A_DRAW: ReadonlySet<TableEvent['type']> = new Set([
  'placed',
  'withdrawn',
  'readied',
  'guessed',
  'hurried',
  'launched',
  'closed',
  'halved',
  'kept',
]);

/** Bounds the file during a long draw, in place of SQLite's own checkpoints. */
const MOST_COMMITS = 400;

export class Wal {
  private readonly database: Database;
  private commits = 0;

  constructor(database: Database) {
    this.database = database;
    database.exec('PRAGMA wal_autocheckpoint = 0');
    // A crash may have left a whole evening there.
    this.empty();
  }

  /** Moves everything into the database, unless this commit only added to draws in progress. */
  committed(entries: readonly Entry[]): void {
    this.commits += 1;
    const outlivesDraw = entries.some(({ events }) => events.some(({ type }) => !WITHIN_A_DRAW.has(type)));
    if (outlivesDraw || this.commits >= MOST_COMMITS) this.empty();
  }

  /**
   * Until the next write the file's old pages are still valid, and damage would replay half of them over newer ones.
   * So a write that changes nothing follows. Truncating would do too, but bets flush more slowly to a file that grows.
   */
  private empty(): void {
    this.commits = 0;
    tidy(this.database, `PRAGMA wal_checkpoint(RESTART); PRAGMA user_version = ${FORMAT_VERSION}`);
  }
}

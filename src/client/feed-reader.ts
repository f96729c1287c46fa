import type { Projection } from '../protocol/feed/parts.ts';
import { patched } from '../protocol/feed/patch.ts';
import { tableReader } from '../protocol/feed/shown-table.ts';
import { ACKNOWLEDGED, patchesIn, TIME, type Update } from '../protocol/feed/update.ts';
import type { Status } from '../protocol/frames.ts';
import type { Table } from '../table/state.ts';

export interface Reading {
  readonly table: Table;
  readonly status: Status;
  /** Table time, if an update gave it. */
  readonly now: number | undefined;
  /** The ids of the commands that are accepted, and that show in `table`. */
  readonly acknowledged: readonly string[];
}

/** Follows the feed of one connection. */
export class FeedReader {
  private readonly parts: unknown[] = [];
  private readonly tableOf = tableReader();
  private readonly acknowledged: string[] = [];
  private now: number | undefined;

  get projection(): Projection {
    return this.parts as unknown as Projection;
  }

  /** Answers whether the update is a step of the game, which comes with the time. */
  take(update: Update): boolean {
    for (const [place, patch] of patchesIn(update)) {
      if (place === ACKNOWLEDGED) this.acknowledged.push(patch as string);
      else if (place === TIME) this.now = patch as number;
      else this.parts[place] = patched(this.parts[place], patch);
    }
    return this.now !== undefined;
  }

  /** What the updates taken since the last reading come to. */
  read(): Reading {
    const { now } = this;
    this.now = undefined;
    return { ...this.tableOf(this.projection), now, acknowledged: this.acknowledged.splice(0) };
  }
}

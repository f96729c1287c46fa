import type { Projection } from '../protocol/feed/parts.ts';
import { patched } from '../protocol/feed/patch.ts';
import { tableReader } from '../protocol/feed/shown-table.ts';
import { ACKNOWLEDGED, patchesIn, TIME, type Update } from '../protocol/feed/update.ts';
import type { Status } from '../protocol/frames.ts';
import type { Table } from '../table/state.ts';

export interface Reading {
  readonly table: Table;
  readonly status: Status;
  /** Table time, when the update gives it. */
  readonly now: number | undefined;
  /** The ids of the commands that are accepted, and that show in `table`. */
  readonly acknowledged: readonly string[];
}

/** Follows the feed of one connection. */
export class FeedReader {
  private readonly parts: unknown[] = [];
  private readonly tableOf = tableReader();

  get projection(): Projection {
    return this.parts as unknown as Projection;
  }

  read(update: Update): Reading {
    const acknowledged: string[] = [];
    let now: number | undefined;
    for (const [place, patch] of patchesIn(update)) {
      if (place === ACKNOWLEDGED) acknowledged.push(patch as string);
      else if (place === TIME) now = patch as number;
      else this.parts[place] = patched(this.parts[place], patch);
    }
    return { ...this.tableOf(this.projection), now, acknowledged };
  }
}

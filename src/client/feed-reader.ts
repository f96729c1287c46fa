import { type Projection, TIME, type Update } from '../protocol/feed/parts.ts';
import { type Patch, patched } from '../protocol/feed/patch.ts';
import { tableReader } from '../protocol/feed/shown-table.ts';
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
    for (let at = 0; at < update.length; at += 1) {
      const place = update[at] as number | string;
      if (typeof place === 'string') acknowledged.push(place);
      else {
        at += 1;
        if (place === TIME) now = update[at] as number;
        else this.parts[place] = patched(this.parts[place], update[at] as Patch);
      }
    }
    return { ...this.tableOf(this.projection), now, acknowledged };
  }
}

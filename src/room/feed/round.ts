import type { ScreenKind, Status } from '../../protocol/frames.ts';
import { diff } from '../../protocol/patch.ts';
import { type GameView, gameView } from '../../protocol/views/game-view.ts';
import {
  type Viewer,
  type Viewpoint,
  type Views,
  viewAfterStakes,
  viewFrom,
  viewpointOf,
} from '../../protocol/views/screens.ts';
import type { Table } from '../../table/state.ts';

type View = Views[ScreenKind];

interface NextView {
  readonly view: View;
  /** The patch that leads to it, as JSON. */
  readonly patch: string | undefined;
}

/** One round of updates. Screens with one viewpoint get one view, and those that held the same get one patch. */
export class Round {
  private readonly table: Table;
  private readonly status: Status;
  private game: GameView | undefined;
  private readonly fresh = new Map<string, View>();
  private readonly afterStakes = new Map<View, View>();
  private readonly patches = new Map<View | undefined, NextView>();

  constructor(table: Table, status: Status) {
    this.table = table;
    this.status = status;
  }

  /** Unless `held` is stale, only stakes have changed since. */
  after(held: View | undefined, isStale: boolean, viewer: Viewer): NextView {
    const view = held && !isStale ? this.withStakes(held) : this.anew(viewpointOf(this.table, viewer));
    const known = this.patches.get(held);
    const next = known?.view === view ? known : { view, patch: JSON.stringify(diff(held, view)) };
    this.patches.set(held, next);
    return next;
  }

  private withStakes(held: View): View {
    const view = this.afterStakes.get(held) ?? viewAfterStakes(this.table, held);
    this.afterStakes.set(held, view);
    return view;
  }

  private anew(viewpoint: Viewpoint): View {
    const key = Object.values(viewpoint).join();
    this.game ??= gameView(this.table, this.status);
    const view = this.fresh.get(key) ?? viewFrom(this.table, this.status, viewpoint, this.game);
    this.fresh.set(key, view);
    return view;
  }
}

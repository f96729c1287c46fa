import type { Cancel, Clock } from '../../protocol/clock.ts';
import type { Channel, Status, Update } from '../../protocol/frames.ts';
import { diff, type Patch } from '../../protocol/patch.ts';
import type { GameView } from '../../protocol/views/game-view.ts';
import {
  type OwnViews,
  ownViews,
  type Viewer,
  type Viewpoint,
  viewFrom,
  viewpointOf,
} from '../../protocol/views/screens.ts';
import { BETTING_EVOLUTIONS } from '../../table/betting/evolve.ts';
import type { TableEvent } from '../../table/events.ts';
import type { Table } from '../../table/state.ts';

export interface FeedSource {
  readonly clock: Clock;
  tableTime(): number;
  table(): Table;
  status(): Status;
}

interface Follower {
  /** `null` until the screen has said what kind it is. Its acknowledgements wait. */
  viewer: Viewer | null;
  /** What the screen holds. Updates are worked out from it, so none can be missed or come out of order. */
  view?: GameView;
  own?: OwnViews;
  viewpoint?: Viewpoint;
  /** The most that has happened since its last update: others' stakes, its own, or a step of the game. */
  behind: 'others' | 'own' | 'step';
  readonly accepted: string[];
}

/** Screens that are served together, `waitMs` after the first of them fell behind, `atOnce` at a time. */
interface Lane {
  readonly waitMs: number;
  readonly atOnce: number;
  readonly due: Set<Channel>;
  cancel?: Cancel;
}

/** The one person whom an event is about, if it changes nothing in anybody else's own view. */
function authorOf(event: TableEvent): string | undefined {
  if (event.type === 'guessed') return event.member;
  if (event.type === 'arrived' || event.type === 'backed') return event.spectator;
  return event.type in BETTING_EVOLUTIONS && 'player' in event ? event.player : undefined;
}

/** A player's phone shows little or nothing of the others' stakes, so only a step of the game is urgent for its view. */
function canWait({ viewer, behind }: Follower): boolean {
  return behind !== 'step' && viewer?.screen === 'phone' && !viewer.watching && !viewer.wholeTapis;
}

/** For one round of updates. Screens with one viewpoint get one view, and those that held the same get one patch. */
class SharedViews {
  private readonly table: Table;
  private readonly status: Status;
  private readonly made = new Map<string, { view: GameView; patches: Map<GameView | undefined, Patch> }>();

  constructor(table: Table, status: Status) {
    this.table = table;
    this.status = status;
  }

  after(held: GameView | undefined, viewpoint: Viewpoint): { view: GameView; patch: Patch } {
    const key = Object.values(viewpoint).join();
    const { view, patches } = this.made.get(key) ?? {
      view: viewFrom(this.table, this.status, viewpoint),
      patches: new Map(),
    };
    this.made.set(key, { view, patches });
    if (!patches.has(held)) patches.set(held, diff(held, view));
    return { view, patch: patches.get(held) };
  }
}

/** Keeps each screen's view of a table up to date. */
export class Feed {
  private readonly source: FeedSource;
  private readonly followers = new Map<Channel, Follower>();
  /** Not in the same turn: the commands that made a change have yet to be acknowledged. */
  private readonly prompt: Lane = { waitMs: 0, atOnce: Number.POSITIVE_INFINITY, due: new Set() };
  /** Forty writes take about a millisecond, so that a bet never waits behind a thousand spectators. */
  private readonly gallery: Lane = { waitMs: 100, atOnce: 40, due: new Set() };
  private readonly slow: Lane = { waitMs: 2_000, atOnce: Number.POSITIVE_INFINITY, due: new Set() };

  constructor(source: FeedSource) {
    this.source = source;
  }

  /** Starts or changes what a channel is sent, and sends it at once. */
  follow(channel: Channel, viewer: Viewer | null): void {
    this.followers.set(channel, { accepted: [], ...this.followers.get(channel), viewer, behind: 'step' });
    this.catchUp(channel);
  }

  unfollow(channel: Channel): void {
    this.followers.delete(channel);
  }

  /** Leaves with the update that shows the command, which saves a write. False if the channel follows nothing. */
  acknowledge(channel: Channel, id: string): boolean {
    const follower = this.followers.get(channel);
    if (!follower) return false;
    follower.accepted.push(id);
    this.enqueue(channel, this.laneOf(follower));
    return true;
  }

  /** Brings one screen up to date now, so that a frame sent next does not overtake its update. */
  catchUp(channel: Channel): void {
    this.serve([channel], this.prompt);
  }

  /** With no event, only who is connected has changed. */
  noteEvents(events: readonly TableEvent[] = []): void {
    const authors = new Set(events.map(authorOf));
    if (authors.has(undefined)) {
      this.noteStep();
      return;
    }
    for (const [channel, follower] of this.followers) {
      const isAuthor = follower.viewer?.members.some((id) => authors.has(id));
      if (isAuthor && follower.behind === 'others') follower.behind = 'own';
      if (canWait(follower)) this.enqueue(channel, this.slow);
      if (isAuthor || !canWait(follower)) this.enqueue(channel, this.laneOf(follower));
    }
  }

  /** For what concerns every screen. */
  noteStep(): void {
    for (const [channel, follower] of this.followers) {
      follower.behind = 'step';
      this.enqueue(channel, this.laneOf(follower));
    }
  }

  /** Sends what is left to send, and forgets every channel. */
  close(): void {
    for (const lane of [this.prompt, this.gallery, this.slow]) lane.cancel?.();
    this.serve([...this.followers.keys()], this.slow);
    this.followers.clear();
  }

  private laneOf({ viewer }: Follower): Lane {
    return viewer?.watching ? this.gallery : this.prompt;
  }

  private enqueue(channel: Channel, lane: Lane): void {
    lane.due.add(channel);
    lane.cancel ??= this.source.clock.after(lane.waitMs, () => this.start(lane));
  }

  private start(lane: Lane): void {
    const waiting = [...lane.due];
    lane.due.clear();
    this.serveInTurn(lane, waiting);
  }

  private serveInTurn(lane: Lane, waiting: Channel[]): void {
    const { clock } = this.source;
    this.serve(waiting.splice(0, lane.atOnce), lane);
    if (waiting.length > 0) lane.cancel = clock.after(0, () => this.serveInTurn(lane, waiting));
    else lane.cancel = lane.due.size > 0 ? clock.after(lane.waitMs, () => this.start(lane)) : undefined;
  }

  private serve(channels: readonly Channel[], lane: Lane): void {
    const table = this.source.table();
    const views = new SharedViews(table, this.source.status());
    for (const channel of channels) {
      const follower = this.followers.get(channel);
      if (!follower?.viewer) continue;
      const { viewer, behind, own, accepted } = follower;
      if (behind !== 'others') follower.own = ownViews(table, viewer);
      if (behind !== 'others' || !follower.viewpoint) follower.viewpoint = viewpointOf(table, viewer);
      const next = canWait(follower) && lane !== this.slow ? undefined : views.after(follower.view, follower.viewpoint);
      follower.view = next?.view ?? follower.view;
      follower.behind = 'others';
      const update: Update = {
        view: next?.patch,
        own: diff(own, follower.own),
        accepted: accepted.length > 0 ? accepted.splice(0) : undefined,
        now: behind === 'step' ? Math.round(this.source.tableTime()) : undefined,
      };
      if (update.view || update.own || update.accepted) channel.send(JSON.stringify(update));
    }
  }
}

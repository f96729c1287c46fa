import type { Cancel, Clock } from '../../protocol/clock.ts';
import type { Channel, ScreenKind, Status, Update } from '../../protocol/frames.ts';
import { diff } from '../../protocol/patch.ts';
import { type OwnViews, ownViews, type Viewer, type Views } from '../../protocol/views/screens.ts';
import { BETTING_EVOLUTIONS } from '../../table/betting/evolve.ts';
import type { TableEvent } from '../../table/events.ts';
import type { Table } from '../../table/state.ts';
import { Round } from './round.ts';

export interface FeedSource {
  readonly clock: Clock;
  tableTime(): number;
  table(): Table;
  status(): Status;
}

interface Follower {
  /** `null` until the screen has said what kind it is. Its acknowledgements wait. */
  readonly viewer: Viewer | null;
  /** What the screen holds. Updates are worked out from it, so none can be missed or come out of order. */
  view?: Views[ScreenKind];
  own?: OwnViews;
  /** Since then: more than stakes has changed, its own part has, and the game has taken a step. */
  viewIsStale: boolean;
  ownIsStale: boolean;
  stepped: boolean;
  readonly accepted: string[];
}

const AFTER_STEP = { viewIsStale: true, ownIsStale: true, stepped: true };

/** Screens that are served together, `waitMs` after the first of them fell behind, `atOnce` at a time. */
interface Lane {
  readonly waitMs: number;
  readonly atOnce: number;
  readonly due: Set<Channel>;
  cancel?: Cancel;
}

const STAKE_EVENTS: readonly TableEvent['type'][] = ['placed', 'withdrawn', 'readied'];

/** The one person whom an event is about, if it changes nothing in anybody else's own view. */
function authorOf(event: TableEvent): string | undefined {
  if (event.type === 'guessed') return event.member;
  if (event.type === 'arrived' || event.type === 'backed') return event.spectator;
  return event.type in BETTING_EVOLUTIONS && 'player' in event ? event.player : undefined;
}

/** A player's phone shows little or nothing of the others' stakes, so only a step of the game is urgent for its view. */
function canWait({ viewer, stepped }: Follower): boolean {
  return !stepped && viewer?.screen === 'phone' && !viewer.watching && !viewer.wholeTapis;
}

/** An `Update`, from fields that are JSON already. */
function updateOf(fields: Record<keyof Update, string | undefined>): string {
  let json = '';
  for (const name in fields) json += fields[name as keyof Update] ? `,"${name}":${fields[name as keyof Update]}` : '';
  return `{${json.slice(1)}}`;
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
    this.followers.set(channel, { accepted: [], ...this.followers.get(channel), viewer, ...AFTER_STEP });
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
    const onlyStakes = events.length > 0 && events.every(({ type }) => STAKE_EVENTS.includes(type));
    for (const [channel, follower] of this.followers) {
      const isAuthor = follower.viewer?.members.some((id) => authors.has(id)) ?? false;
      follower.ownIsStale ||= isAuthor;
      follower.viewIsStale ||= !onlyStakes;
      if (canWait(follower)) this.enqueue(channel, this.slow);
      if (isAuthor || !canWait(follower)) this.enqueue(channel, this.laneOf(follower));
    }
  }

  /** For what concerns every screen. */
  noteStep(): void {
    for (const [channel, follower] of this.followers) {
      Object.assign(follower, AFTER_STEP);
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
    const round = new Round(table, this.source.status());
    for (const channel of channels) {
      const follower = this.followers.get(channel);
      if (!follower?.viewer) continue;
      const { viewer, stepped, ownIsStale, own: ownHeld } = follower;
      const next =
        canWait(follower) && lane !== this.slow ? undefined : round.after(follower.view, follower.viewIsStale, viewer);
      if (next) Object.assign(follower, { view: next.view, viewIsStale: false });
      if (ownIsStale) follower.own = ownViews(table, viewer);
      follower.ownIsStale = false;
      follower.stepped = false;
      const own = ownIsStale ? JSON.stringify(diff(ownHeld, follower.own)) : undefined;
      const accepted = follower.accepted.length > 0 ? JSON.stringify(follower.accepted.splice(0)) : undefined;
      const now = stepped ? String(Math.round(this.source.tableTime())) : undefined;
      if (next?.patch || own || accepted) channel.send(updateOf({ view: next?.patch, own, accepted, now }));
    }
  }
}

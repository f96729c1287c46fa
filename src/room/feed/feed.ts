import type { Channel } from '../../protocol/channel.ts';
import type { Cancel, Clock } from '../../protocol/clock.ts';
import { diff } from '../../protocol/feed/diff.ts';
import type { Projection } from '../../protocol/feed/parts.ts';
import { type Project, projector, type Viewer } from '../../protocol/feed/projection.ts';
import { ACKNOWLEDGED, encodePatch, TIME } from '../../protocol/feed/update.ts';
import type { Status } from '../../protocol/frames.ts';
import type { Table } from '../../table/state.ts';

export interface FeedSource {
  readonly clock: Clock;
  tableTime(): number;
  table(): Table;
  status(): Status;
}

interface Follower {
  readonly channel: Channel;
  /** `null` until the screen has said what kind it is. Its acknowledgements wait. */
  readonly project: Project | null;
  /** What the screen holds. Updates are worked out from it, so none can be missed or come out of order. */
  sent: Projection | readonly [];
  readonly acknowledged: string[];
}

/** How often spectators are served. One write then carries all that has happened since the last. */
const GALLERY_BEAT_MS = 100;
/** About a millisecond of writes, so that a player's bet never waits behind a thousand spectators. */
const GALLERY_SLICE = 40;

const NOTHING = [] as const;

/** Keeps each screen's projection of a table up to date. */
export class Feed {
  private readonly source: FeedSource;
  private readonly projectFor = projector();
  private readonly prompt = new Map<Channel, Follower>();
  private readonly gallery = new Map<Channel, Follower>();
  /** By part: what was last encoded, which the next screen most likely needs too. */
  private readonly encoded: { before: unknown; after: unknown; json: string }[] = [];
  private cancelPrompt: Cancel | undefined;
  private cancelGallery: Cancel | undefined;
  private galleryIsBehind = false;

  constructor(source: FeedSource) {
    this.source = source;
  }

  /** Starts or changes what a channel is sent, and sends it at once. */
  follow(channel: Channel, viewer: Viewer | null, watching: boolean): void {
    const { sent = NOTHING, acknowledged = [] } = this.followerOf(channel) ?? {};
    const follower = { channel, project: viewer && this.projectFor(viewer), sent, acknowledged };
    this.unfollow(channel);
    (watching ? this.gallery : this.prompt).set(channel, follower);
    this.update(follower);
  }

  unfollow(channel: Channel): void {
    this.prompt.delete(channel);
    this.gallery.delete(channel);
  }

  /** Leaves with the update that shows the command, which saves a write. False if the channel follows nothing. */
  acknowledge(channel: Channel, id: string): boolean {
    const follower = this.followerOf(channel);
    follower?.acknowledged.push(id);
    this.noteChange();
    return follower !== undefined;
  }

  /** Brings one screen up to date now, so that a frame sent next does not overtake its update. */
  catchUp(channel: Channel): void {
    const follower = this.followerOf(channel);
    if (follower) this.update(follower);
  }

  noteChange(): void {
    // Not at once: the commands that made this change have yet to be acknowledged.
    if (this.prompt.size > 0) this.cancelPrompt ??= this.source.clock.after(0, () => this.servePrompt());
    this.galleryIsBehind = this.gallery.size > 0;
    if (this.galleryIsBehind && !this.cancelGallery) this.awaitBeat();
  }

  /** Sends what is left to send, and forgets every channel. */
  close(): void {
    this.servePrompt();
    this.cancelGallery?.();
    for (const follower of this.gallery.values()) this.update(follower);
    this.prompt.clear();
    this.gallery.clear();
  }

  private followerOf(channel: Channel): Follower | undefined {
    return this.prompt.get(channel) ?? this.gallery.get(channel);
  }

  private servePrompt(): void {
    this.cancelPrompt?.();
    this.cancelPrompt = undefined;
    for (const follower of this.prompt.values()) this.update(follower);
  }

  private awaitBeat(): void {
    this.cancelGallery = this.source.clock.after(GALLERY_BEAT_MS, () => {
      this.galleryIsBehind = false;
      this.serveGallery([...this.gallery.keys()]);
    });
  }

  private serveGallery(waiting: Channel[]): void {
    for (const channel of waiting.splice(-GALLERY_SLICE)) this.catchUp(channel);
    this.cancelGallery = undefined;
    if (waiting.length > 0) this.cancelGallery = this.source.clock.after(0, () => this.serveGallery(waiting));
    else if (this.galleryIsBehind) this.awaitBeat();
  }

  private update(follower: Follower): void {
    const { channel, project, sent, acknowledged } = follower;
    if (!project) return;
    const projection: Projection = project(this.source.table(), this.source.status());
    if (projection === sent && acknowledged.length === 0) return;
    follower.sent = projection;
    let json = '';
    for (let place = 0; place < projection.length; place += 1) {
      if (projection[place] === sent[place]) continue;
      json += this.encode(place, sent[place], projection[place]);
      // The first part is the game's, whose steps are what a screen times.
      if (place === 0 && json) json += encodePatch(TIME, Math.round(this.source.tableTime()));
    }
    while (acknowledged.length > 0) json += encodePatch(ACKNOWLEDGED, acknowledged.shift());
    if (json) channel.send(`[${json.slice(1)}]`);
  }

  private encode(place: number, before: unknown, after: unknown): string {
    const known = this.encoded[place];
    if (known && known.before === before && known.after === after) return known.json;
    const json = encodePatch(place, diff(before, after));
    this.encoded[place] = { before, after, json };
    return json;
  }
}

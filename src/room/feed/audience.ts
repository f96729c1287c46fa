import type { Cancel, Clock } from '../../protocol/clock.ts';
import type { Channel, SentReaction, ServerFrame, Status } from '../../protocol/frames.ts';
import { CROUPIER } from '../../table/context.ts';
import type { Change, TableEvent } from '../../table/events.ts';
import type { Table } from '../../table/state.ts';
import { type Rate, RateLimiter } from '../access/rate-limiter.ts';
import { Attendance, PEER_UPDATE_MS, type Presence } from './attendance.ts';
import { BATCH_MS, EventBroadcast } from './event-broadcast.ts';
import { Feed } from './feed.ts';
import type { PeerUpdate } from './peers.ts';

/** What an audience asks of its room. */
export interface AudienceOptions {
  readonly clock: Clock;
  tableTime(): number;
  table(): Table;
  /** Absent on a lone server. */
  readonly tellPeers: ((update: PeerUpdate) => void) | undefined;
}

const REACTIONS_PER_PERSON: Rate = { perSecond: 1, burst: 3 };
/** More would hide the game. */
const REACTIONS_PER_TABLE: Rate = { perSecond: 10, burst: 20 };

const RESEATING: readonly TableEvent['type'][] = ['restarted', 'final-called', 'final-called-off', 'promoted'];

export function sendFrame(channel: Channel, frame: ServerFrame): void {
  channel.send(JSON.stringify(frame));
}

/** Neither a seat, a desk nor a big screen. */
function isSpectator({ members, watching, reactions }: Presence): boolean {
  return watching || (members.length === 0 && !reactions);
}

/** Who follows a table, by the feed or by its events, and what passes between them outside the log. */
export class Audience {
  readonly isPresent: (member: string) => boolean;
  readonly feed: Feed;
  private readonly options: AudienceOptions;
  private readonly channels = new Map<Channel, Presence>();
  private readonly attendance: Attendance;
  private readonly events: EventBroadcast;
  private readonly personRate: RateLimiter;
  private readonly tableRate: RateLimiter;
  private saving = true;
  private spent: true | undefined;
  private hasToldPeers = false;
  private reactions: SentReaction[] = [];
  /** Worked out when it is next asked for. */
  private knownStatus: Status | undefined;
  /** The reactions for the other servers. `undefined` while there is nothing at all to tell them. */
  private news: SentReaction[] | undefined;
  private cancelFlush: Cancel | undefined;
  private cancelPeerUpdate: Cancel | undefined;

  constructor(options: AudienceOptions) {
    this.options = options;
    this.attendance = new Attendance(options.clock);
    this.isPresent = this.attendance.isPresent;
    const source = { ...options, status: (): Status => this.status };
    this.feed = new Feed(source);
    this.events = new EventBroadcast(source);
    this.personRate = new RateLimiter(REACTIONS_PER_PERSON, options.clock);
    this.tableRate = new RateLimiter(REACTIONS_PER_TABLE, options.clock);
  }

  get size(): number {
    return this.channels.size;
  }

  get status(): Status {
    this.knownStatus ??= {
      ...this.attendance.everywhere([CROUPIER, ...this.players()]),
      saving: this.saving,
      spent: this.spent,
    };
    return this.knownStatus;
  }

  /** Adds a channel, changes who is behind it, or with `null` removes it. */
  set(channel: Channel, presence: Presence | null): void {
    const before = this.channels.get(channel);
    if (before) this.attendance.count(before, -1);
    if (presence) this.attendance.count(presence, 1);
    this.knownStatus = undefined;
    if (presence) this.follow(channel, presence);
    else this.unfollow(channel);
    this.noteStatus();
    this.noteNews();
  }

  /** Closes the channels that showed a token which is now dead. Their screens say hello again, and learn it. */
  expel(isDead: (tokenHash: string) => boolean): void {
    for (const [channel, { tokenHashes }] of this.channels) if (tokenHashes?.some(isDead)) this.drop(channel);
  }

  drop(channel: Channel): void {
    this.feed.catchUp(channel);
    // A dead phone would never confirm the close.
    this.set(channel, null);
    channel.close();
  }

  /** Whether everybody behind this channel has another. */
  isSpare(channel: Channel): boolean {
    return this.channels.get(channel)?.members.every((member) => this.attendance.socketsOf(member) > 1) ?? true;
  }

  heardFrom(member: string): void {
    if (this.attendance.heardFrom(member)) this.noteNews();
  }

  /** After a restart, a freeze or a storage fault, every player is given time to come back. */
  expectPlayers(): void {
    this.attendance.expect(this.players());
  }

  /** Corrects the screens' clocks, which ran on while the table's stood still. */
  tellTime(): void {
    this.tell({ type: 'pong', now: this.options.tableTime() }, () => true);
  }

  /** From now on, keeps the other servers told. */
  meetPeers(): void {
    if (!this.options.tellPeers) return;
    this.attendance.forgetSilentServers();
    this.noteStatus();
    this.noteNews();
    this.cancelPeerUpdate = this.options.clock.after(PEER_UPDATE_MS, () => this.meetPeers());
  }

  hear(server: string, update: PeerUpdate): void {
    // A server that has just loaded the table does not know yet who is here.
    if (this.attendance.learn(server, update) || update.first) this.noteNews();
    this.reactions.push(...update.reactions.filter(() => !this.tableRate.take('')));
    this.flushSoon();
    this.noteStatus();
  }

  setSaving(saving: boolean, spent = this.spent): void {
    if (saving !== this.saving || spent !== this.spent) this.feed.noteStep();
    this.saving = saving;
    this.spent = saving ? undefined : spent;
    this.noteStatus();
  }

  publish(changes: readonly Change[]): void {
    let seats = false;
    for (const { events } of changes) {
      for (const event of events) {
        if (event.type === 'left') this.attendance.forget(event.player);
        seats ||= event.type === 'joined' || event.type === 'returned';
        const reseats = seats || RESEATING.includes(event.type);
        if (reseats || event.type === 'queued') this.noteNews();
        if (reseats || event.type === 'left') this.noteStatus();
      }
    }
    this.feed.noteEvents(changes.flatMap(({ events }) => events));
    // A newcomer sees nothing until the table has seated them.
    this.events.publish(changes, seats);
  }

  /** Reactions are not saved, and those over the rate are dropped. */
  react(sent: SentReaction): void {
    if (this.personRate.take(sent.member) ?? this.tableRate.take('')) return;
    this.reactions.push(sent);
    this.noteNews()?.push(sent);
    this.flushSoon();
  }

  /** Tells what is left to tell, and closes every channel. */
  dismiss(): void {
    this.cancelPeerUpdate?.();
    this.flush();
    this.feed.close();
    this.events.close();
    const channels = [...this.channels.keys()];
    this.channels.clear();
    for (const channel of channels) channel.close();
  }

  private players(): string[] {
    return this.options.table().players.map(({ id }) => id);
  }

  private noteStatus(): void {
    this.knownStatus = undefined;
    this.feed.noteEvents();
    this.events.noteStatus();
  }

  private follow(channel: Channel, presence: Presence): void {
    this.channels.set(channel, presence);
    const { screen, members, watching, wholeTapis } = presence;
    if (screen === undefined) this.events.follow(channel, isSpectator(presence));
    else this.feed.follow(channel, screen && { screen, members, watching, wholeTapis });
  }

  private unfollow(channel: Channel): void {
    this.channels.delete(channel);
    this.feed.unfollow(channel);
    this.events.unfollow(channel);
  }

  private noteNews(): SentReaction[] | undefined {
    if (!this.options.tellPeers) return undefined;
    this.flushSoon();
    this.news ??= [];
    return this.news;
  }

  private flushSoon(): void {
    this.cancelFlush ??= this.options.clock.after(BATCH_MS, () => this.flush());
  }

  private flush(): void {
    this.cancelFlush?.();
    this.cancelFlush = undefined;
    const { reactions, news } = this;
    this.reactions = [];
    this.news = undefined;
    if (reactions.length > 0) this.tell({ type: 'reactions', reactions }, (presence) => presence.reactions);
    if (!news) return;
    const { version, queue } = this.options.table();
    const now = this.options.tableTime();
    const here = this.attendance.here([CROUPIER, ...this.players()], queue);
    this.options.tellPeers?.({ now, version, ...here, reactions: news, first: !this.hasToldPeers });
    this.hasToldPeers = true;
  }

  private tell(frame: ServerFrame, wants: (presence: Presence) => boolean | undefined): void {
    const json = JSON.stringify(frame);
    for (const [channel, presence] of this.channels) if (wants(presence)) channel.send(json);
  }
}

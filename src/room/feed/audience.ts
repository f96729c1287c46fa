import type { Channel } from '../../protocol/channel.ts';
import type { Cancel, Clock } from '../../protocol/clock.ts';
import type { ServerFrame, Status } from '../../protocol/frames.ts';
import type { SentReaction } from '../../protocol/reactions.ts';
import { CROUPIER } from '../../table/context.ts';
import type { Change } from '../../table/events.ts';
import type { Table } from '../../table/state.ts';
import { publicChange } from '../../table/view.ts';
import { type Rate, RateLimiter } from '../access/rate-limiter.ts';
import { Attendance, PEER_UPDATE_MS, type Presence } from './attendance.ts';
import type { PeerUpdate } from './peers.ts';
import { SpectatorOutbox } from './spectator-outbox.ts';

/** What an audience asks of its room. */
export interface AudienceOptions {
  readonly clock: Clock;
  tableTime(): number;
  table(): Table;
  /** Absent on a lone server. */
  readonly tellPeers: ((update: PeerUpdate) => void) | undefined;
}

/** Changes are gathered for this long, so that one write to each socket carries several. */
const BATCH_MS = 40;

const REACTIONS_PER_PERSON: Rate = { perSecond: 1, burst: 3 };
/** More would hide the game. */
const REACTIONS_PER_TABLE: Rate = { perSecond: 10, burst: 20 };

export function sendFrame(channel: Channel, frame: ServerFrame): void {
  channel.send(JSON.stringify(frame));
}

/** Neither a seat, a desk nor a big screen. */
function isSpectator({ members, watching, reactions }: Presence): boolean {
  return watching || (members.length === 0 && !reactions);
}

/** Who follows a table, and what they have yet to be told. */
export class Audience {
  readonly isPresent: (member: string) => boolean;
  private readonly options: AudienceOptions;
  private readonly channels = new Map<Channel, Presence>();
  private readonly attendance: Attendance;
  private readonly spectators: SpectatorOutbox;
  private readonly personRate: RateLimiter;
  private readonly tableRate: RateLimiter;
  private saving = true;
  private changes: Change[] = [];
  private reactions: SentReaction[] = [];
  /** The status as last sent, so that it is only sent again when it differs. */
  private statusTold = '';
  private statusDue = false;
  /** The reactions for the other servers. `undefined` while there is nothing at all to tell them. */
  private news: SentReaction[] | undefined;
  private cancelFlush: Cancel | undefined;
  private cancelPeerUpdate: Cancel | undefined;

  constructor(options: AudienceOptions) {
    this.options = options;
    this.attendance = new Attendance(options.clock);
    this.isPresent = this.attendance.isPresent;
    this.spectators = new SpectatorOutbox(options.clock);
    this.personRate = new RateLimiter(REACTIONS_PER_PERSON, options.clock);
    this.tableRate = new RateLimiter(REACTIONS_PER_TABLE, options.clock);
  }

  get size(): number {
    return this.channels.size;
  }

  get status(): Status {
    return { ...this.attendance.everywhere([CROUPIER, ...this.players()]), saving: this.saving };
  }

  /** Adds a channel, changes who is behind it, or with `null` removes it. */
  set(channel: Channel, presence: Presence | null): void {
    const before = this.channels.get(channel);
    if (before) this.attendance.count(before, -1);
    if (presence) {
      // A spectator who takes a seat first gets the queued changes, or newer ones would overtake them.
      if (before && isSpectator(before) && !isSpectator(presence)) this.spectators.finish();
      this.attendance.count(presence, 1);
      this.channels.set(channel, presence);
    } else this.channels.delete(channel);
    if (presence && !before) this.statusTold = '';
    this.noteStatus();
    this.noteNews();
  }

  /** Closes the channels that showed a token which is now dead. Their screens say hello again, and learn it. */
  expel(isDead: (tokenHash: string) => boolean): void {
    for (const [channel, { tokenHashes }] of this.channels) if (tokenHashes?.some(isDead)) this.drop(channel);
  }

  drop(channel: Channel): void {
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
    this.broadcast({ type: 'pong', now: this.options.tableTime() });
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
    if (this.attendance.learn(server, update)) this.noteNews();
    this.reactions.push(...update.reactions.filter(() => !this.tableRate.take('')));
    this.noteStatus();
  }

  setSaving(saving: boolean): void {
    this.saving = saving;
    this.noteStatus();
  }

  publish(changes: readonly Change[]): void {
    const events = changes.flatMap((change) => change.events);
    for (const event of events) if (event.type === 'left') this.attendance.forget(event.player);
    const seats = events.some(({ type }) => type === 'joined' || type === 'returned');
    if (seats || events.some(({ type }) => type === 'queued')) this.noteNews();
    if (this.channels.size === 0) return;
    if (seats) this.noteStatus();
    for (const change of changes) this.changes.push(publicChange(change));
    // A newcomer sees nothing until the table has seated them.
    if (seats) {
      this.cancelFlush?.();
      this.cancelFlush = this.options.clock.after(0, () => this.flush());
    } else this.flushSoon();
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
    this.spectators.finish();
    const channels = [...this.channels.keys()];
    this.channels.clear();
    for (const channel of channels) channel.close();
  }

  private players(): string[] {
    return this.options.table().players.map(({ id }) => id);
  }

  private noteStatus(): void {
    this.statusDue = true;
    this.flushSoon();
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
    const { changes, reactions, statusDue, news } = this;
    this.changes = [];
    this.reactions = [];
    this.statusDue = false;
    this.news = undefined;
    const now = this.options.tableTime();
    if (changes.length > 0) this.broadcast({ type: 'changes', now, changes });
    if (statusDue) this.tellStatus();
    if (reactions.length > 0) this.broadcast({ type: 'reactions', reactions }, (presence) => presence.reactions);
    if (!news) return;
    const { version, queue } = this.options.table();
    this.options.tellPeers?.({ now, version, ...this.attendance.here(this.players(), queue), reactions: news });
  }

  private tellStatus(): void {
    const { status } = this;
    const told = JSON.stringify(status);
    if (told !== this.statusTold) this.broadcast({ type: 'status', ...status });
    this.statusTold = told;
  }

  private broadcast(frame: ServerFrame, wants: (presence: Presence) => boolean | undefined = () => true): void {
    const json = JSON.stringify(frame);
    const later: Channel[] = [];
    this.channels.forEach((presence, channel) => {
      if (!wants(presence)) return;
      if (isSpectator(presence)) later.push(channel);
      else channel.send(json);
    });
    this.spectators.tell(json, later);
  }
}

import type { Cancel, Clock } from '../../protocol/clock.ts';
import type { ServerFrame, Status } from '../../protocol/frames.ts';
import type { SentReaction } from '../../protocol/reactions.ts';
import { CROUPIER } from '../../table/context.ts';
import type { Change } from '../../table/events.ts';
import type { Table } from '../../table/state.ts';
import { publicChange } from '../../table/view.ts';
import { type Rate, RateLimiter } from '../access/rate-limiter.ts';
import { Attendance, type Presence, RUMOUR_MS } from './attendance.ts';
import type { Rumour } from './peers.ts';
import { SpectatorOutbox } from './spectator-outbox.ts';

/** One open connection to a screen or a program. */
export interface Link {
  send(json: string): void;
  close(): void;
}

/** What an audience asks of its room. */
export interface Venue {
  readonly clock: Clock;
  tableTime(): number;
  table(): Table;
  /** Absent on a lone server. */
  readonly tellPeers: ((rumour: Rumour) => void) | undefined;
}

/** Changes wait this long for company: one write to each socket then carries several. */
const BATCH_MS = 40;

const REACTIONS_PER_PERSON: Rate = { perSecond: 1, burst: 3 };
/** More would hide the game. */
const REACTIONS_PER_TABLE: Rate = { perSecond: 10, burst: 20 };

export function sendFrame(link: Link, frame: ServerFrame): void {
  link.send(JSON.stringify(frame));
}

/** Neither a seat, a desk nor a big screen. */
function isInCrowd({ members, watching, reactions }: Presence): boolean {
  return watching || (members.length === 0 && !reactions);
}

/** Who follows a table, and what they have yet to be told. */
export class Audience {
  readonly isPresent: (member: string) => boolean;
  private readonly venue: Venue;
  private readonly links = new Map<Link, Presence>();
  private readonly attendance: Attendance;
  private readonly crowd: SpectatorOutbox;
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
  private cancelRumour: Cancel | undefined;

  constructor(venue: Venue) {
    this.venue = venue;
    this.attendance = new Attendance(venue.clock);
    this.isPresent = this.attendance.isPresent;
    this.crowd = new SpectatorOutbox(venue.clock);
    this.personRate = new RateLimiter(REACTIONS_PER_PERSON, venue.clock);
    this.tableRate = new RateLimiter(REACTIONS_PER_TABLE, venue.clock);
  }

  get size(): number {
    return this.links.size;
  }

  get status(): Status {
    return { ...this.attendance.everywhere([CROUPIER, ...this.players()]), saving: this.saving };
  }

  /** Adds a link, changes who is behind it, or with `null` removes it. */
  set(link: Link, presence: Presence | null): void {
    const before = this.links.get(link);
    if (before) this.attendance.count(before, -1);
    if (presence) {
      // Otherwise newer changes would overtake those that it still waits for.
      if (before && isInCrowd(before) && !isInCrowd(presence)) this.crowd.finish();
      this.attendance.count(presence, 1);
      this.links.set(link, presence);
    } else this.links.delete(link);
    if (presence && !before) this.statusTold = '';
    this.noteStatus();
    this.noteNews();
  }

  /** Closes the links that showed a token which is now dead. Their screens say hello again, and learn it. */
  expel(isDead: (tokenHash: string) => boolean): void {
    for (const [link, { tokenHashes }] of this.links) if (tokenHashes?.some(isDead)) this.drop(link);
  }

  drop(link: Link): void {
    // A dead phone would never confirm the close.
    this.set(link, null);
    link.close();
  }

  /** Whether everybody behind this link has another. */
  isSpare(link: Link): boolean {
    return this.links.get(link)?.members.every((member) => this.attendance.socketsOf(member) > 1) ?? true;
  }

  heardFrom(member: string): void {
    if (this.attendance.heardFrom(member)) this.noteNews();
  }

  /** After a restart, a freeze or a storage fault, every player is given time to come back. */
  expectPlayers(): void {
    this.attendance.expect(this.players());
  }

  /** A screen's clock runs on while the table's stands still. */
  tellTime(): void {
    this.broadcast({ type: 'pong', now: this.venue.tableTime() });
  }

  /** From now on, keeps the other servers told. */
  meetPeers(): void {
    if (!this.venue.tellPeers) return;
    this.attendance.forgetSilentServers();
    this.noteStatus();
    this.noteNews();
    this.cancelRumour = this.venue.clock.after(RUMOUR_MS, () => this.meetPeers());
  }

  hear(server: string, rumour: Rumour): void {
    // A server that has just loaded the table does not know yet who is here.
    if (this.attendance.learn(server, rumour)) this.noteNews();
    this.reactions.push(...rumour.reactions.filter(() => !this.tableRate.take('')));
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
    if (this.links.size === 0) return;
    if (seats) this.noteStatus();
    for (const change of changes) this.changes.push(publicChange(change));
    // A newcomer sees nothing until the table has seated them.
    if (seats) {
      this.cancelFlush?.();
      this.cancelFlush = this.venue.clock.after(0, () => this.flush());
    } else this.flushSoon();
  }

  /** Reactions are not saved, and those over the rate are dropped. */
  react(sent: SentReaction): void {
    if (this.personRate.take(sent.member) ?? this.tableRate.take('')) return;
    this.reactions.push(sent);
    this.noteNews()?.push(sent);
    this.flushSoon();
  }

  /** Tells what is left to tell, and closes every link. */
  dismiss(): void {
    this.cancelRumour?.();
    this.flush();
    this.crowd.finish();
    const links = [...this.links.keys()];
    this.links.clear();
    for (const link of links) link.close();
  }

  private players(): string[] {
    return this.venue.table().players.map(({ id }) => id);
  }

  private noteStatus(): void {
    this.statusDue = true;
    this.flushSoon();
  }

  private noteNews(): SentReaction[] | undefined {
    if (!this.venue.tellPeers) return undefined;
    this.flushSoon();
    this.news ??= [];
    return this.news;
  }

  private flushSoon(): void {
    this.cancelFlush ??= this.venue.clock.after(BATCH_MS, () => this.flush());
  }

  private flush(): void {
    this.cancelFlush?.();
    this.cancelFlush = undefined;
    const { changes, reactions, statusDue, news } = this;
    this.changes = [];
    this.reactions = [];
    this.statusDue = false;
    this.news = undefined;
    const now = this.venue.tableTime();
    if (changes.length > 0) this.broadcast({ type: 'changes', now, changes });
    if (statusDue) this.tellStatus();
    if (reactions.length > 0) this.broadcast({ type: 'reactions', reactions }, (presence) => presence.reactions);
    if (!news) return;
    const { version, queue } = this.venue.table();
    this.venue.tellPeers?.({ now, version, ...this.attendance.here(this.players(), queue), reactions: news });
  }

  private tellStatus(): void {
    const { status } = this;
    const told = JSON.stringify(status);
    if (told !== this.statusTold) this.broadcast({ type: 'status', ...status });
    this.statusTold = told;
  }

  private broadcast(frame: ServerFrame, wants: (presence: Presence) => boolean | undefined = () => true): void {
    const json = JSON.stringify(frame);
    const later: Link[] = [];
    this.links.forEach((presence, link) => {
      if (!wants(presence)) return;
      if (isInCrowd(presence)) later.push(link);
      else link.send(json);
    });
    this.crowd.tell(json, later);
  }
}

import type { Cancel, Clock } from '../protocol/clock.ts';
import type { ServerFrame, Status } from '../protocol/frames.ts';
import type { SentReaction } from '../protocol/reactions.ts';
import type { Change } from '../table/events.ts';
import { publicChange } from '../table/view.ts';

import { type Rate, RateLimiter } from './rate-limiter.ts';

/** One open connection to a screen or a program. */
export interface Link {
  send(json: string): void;
  close(): void;
}

export interface Presence {
  readonly members: readonly string[];
  /** The tokens that proved it. */
  readonly tokenHashes?: readonly string[];
  readonly watching?: boolean;
  readonly reactions?: boolean;
}

/** Changes wait this long for company: one write to each socket then carries several. */
const BATCH_MS = 50;
/** How long a player who only uses HTTP counts as connected after a request. */
const HTTP_PRESENCE_MS = 60_000;

export const REACTIONS_PER_PERSON: Rate = { perSecond: 1, burst: 3 };
/** More would hide the game. */
export const REACTIONS_PER_TABLE: Rate = { perSecond: 10, burst: 20 };

export function sendFrame(link: Link, frame: ServerFrame): void {
  link.send(JSON.stringify(frame));
}

/** Who follows a table, and what they have yet to be told. */
export class Audience {
  private readonly clock: Clock;
  private readonly tableTime: () => number;
  private readonly links = new Map<Link, Presence>();
  private readonly heardAt = new Map<string, number>();
  private connected = new Set<string>();
  private watching = 0;
  private saving = true;
  private statusChanged = false;
  private changes: Change[] = [];
  private reactions: SentReaction[] = [];
  private readonly personRate: RateLimiter;
  private readonly tableRate: RateLimiter;
  private cancelFlush: Cancel | undefined;

  constructor(clock: Clock, tableTime: () => number) {
    this.clock = clock;
    this.tableTime = tableTime;
    this.personRate = new RateLimiter(REACTIONS_PER_PERSON, clock);
    this.tableRate = new RateLimiter(REACTIONS_PER_TABLE, clock);
  }

  get size(): number {
    return this.links.size;
  }

  get status(): Status {
    return { connected: [...this.connected], watching: this.watching, saving: this.saving };
  }

  /** Adds a link, changes who is behind it, or with `null` removes it. */
  set(link: Link, presence: Presence | null): void {
    if (presence) this.links.set(link, presence);
    else this.links.delete(link);
    // From now on the socket says whether they are there.
    for (const member of presence?.members ?? []) this.heardAt.delete(member);
    const all = [...this.links.values()];
    this.connected = new Set(all.flatMap(({ members, watching }) => (watching ? [] : members)));
    this.watching = all.filter(({ watching }) => watching).length;
    this.noteStatus();
  }

  /** Closes the links that showed a token which is now dead. Their screens say hello again, and learn it. */
  expel(isDead: (tokenHash: string) => boolean): void {
    for (const [link, { tokenHashes }] of this.links) {
      if (!tokenHashes?.some(isDead)) continue;
      // A dead phone would never confirm the close.
      this.set(link, null);
      link.close();
    }
  }

  heardFrom(member: string): void {
    if (!this.connected.has(member)) this.heardAt.set(member, this.clock.elapsed());
  }

  readonly isConnected = (member: string): boolean =>
    this.connected.has(member) ||
    this.clock.elapsed() - (this.heardAt.get(member) ?? Number.NEGATIVE_INFINITY) < HTTP_PRESENCE_MS;

  setSaving(saving: boolean): void {
    if (saving === this.saving) return;
    this.saving = saving;
    this.noteStatus();
  }

  publish(changes: readonly Change[]): void {
    if (this.links.size === 0) return;
    for (const change of changes) this.changes.push(publicChange(change));
    this.flushSoon();
  }

  /** Reactions are not saved, and those over the rate are dropped. */
  react(sent: SentReaction): void {
    if (this.personRate.take(sent.member) ?? this.tableRate.take('')) return;
    this.reactions.push(sent);
    this.flushSoon();
  }

  /** Tells what is left to tell, and closes every link. */
  dismiss(): void {
    this.flush();
    const links = [...this.links.keys()];
    this.links.clear();
    for (const link of links) link.close();
  }

  private noteStatus(): void {
    this.statusChanged = true;
    if (this.links.size > 0) this.flushSoon();
  }

  private flushSoon(): void {
    this.cancelFlush ??= this.clock.after(BATCH_MS, () => this.flush());
  }

  private flush(): void {
    this.cancelFlush?.();
    this.cancelFlush = undefined;
    const { changes, reactions, statusChanged } = this;
    this.reactions = [];
    this.changes = [];
    this.statusChanged = false;
    if (changes.length > 0) this.broadcast({ type: 'changes', now: this.tableTime(), changes });
    if (statusChanged) this.broadcast({ type: 'status', ...this.status });
    if (reactions.length > 0) this.broadcast({ type: 'reactions', reactions }, (presence) => presence.reactions);
  }

  private broadcast(frame: ServerFrame, wants: (presence: Presence) => boolean | undefined = () => true): void {
    const json = JSON.stringify(frame);
    for (const [link, presence] of this.links) if (wants(presence)) link.send(json);
  }
}

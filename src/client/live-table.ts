import type { Cancel, Clock } from '../protocol/clock.ts';
import { FEED_VERSION } from '../protocol/feed/parts.ts';
import type { Update } from '../protocol/feed/update.ts';
import type { Greeting, ServerFrame, Status } from '../protocol/frames.ts';
import type { Reaction, SentReaction } from '../protocol/reactions.ts';
import type { Command } from '../table/commands.ts';
import { CROUPIER } from '../table/context.ts';
import { isAtTable } from '../table/queries.ts';
import type { Refusal } from '../table/refusal.ts';
import type { Table } from '../table/state.ts';
import { CommandOutbox, type Given, type Pending } from './command-outbox.ts';
import { Connection, type Dial } from './connection.ts';
import { FeedReader } from './feed-reader.ts';
import type { Obstacle } from './reachability.ts';

/** Where guests' commands wait for their answer, so that they outlive the page. */
export interface KeptCommands {
  /** Oldest first. */
  list(): readonly Given[];
  add(given: Given): void;
  remove(id: string): void;
}

/** A command that an earlier page left unanswered. */
export interface Restored {
  readonly command: Command;
  readonly answer: Promise<Refusal | undefined>;
}

export interface LiveOptions {
  readonly dial: Dial;
  readonly clock: Clock;
  readonly newId: () => string;
  readonly onChange: () => void;
  /** The server's feed is not the one that this page was built for. */
  readonly onOutdated?: () => void;
  readonly kept?: KeptCommands;
}

/** A reading of table time that is behind by less than this was only slow to arrive. */
const LATENCY_ALLOWANCE_MS = 1_500;

/** Stakes are shown together this often. A rush then costs few renders, and an answer never delays the frame of a tap. */
const GATHER_MS = 40;

/** A table as one screen knows it. Once connected, it reconnects, resumes and resends by itself. */
export class LiveTable {
  table: Table | undefined;
  status: Status = { connected: [], watching: 0, saving: true };
  /** Why this table will never be shown. */
  failure: Refusal | undefined;
  onReactions: ((reactions: readonly SentReaction[]) => void) | undefined;

  private readonly options: LiveOptions;
  private readonly connection: Connection;
  private readonly outbox: CommandOutbox;
  private readonly members = new Map<string, string | null>();
  private readonly restored: Restored[] = [];
  private greeting: Greeting = { tokens: [] };
  /** The tokens of each `hello` that has no `welcome` yet. */
  private greetings: (readonly string[])[] = [];
  /** What the server answered to the last dial, in place of the feed. */
  private turnedAway: Refusal | undefined;
  private offsetMs = 0;
  /** Made anew for each connection. */
  private feed: FeedReader | undefined;
  /** Whether `table` comes from the connection that is up. */
  private isCurrent = false;
  private wasToldAsleep = false;
  /** Set while updates are taken and not yet shown. */
  private cancelShow: Cancel | undefined;

  constructor(options: LiveOptions) {
    this.options = options;
    this.connection = new Connection(
      options.dial,
      options.clock,
      (frame) => this.receive(frame),
      () => this.lose(),
    );
    this.outbox = new CommandOutbox(options.clock, (frame) => this.feed && this.connection.send(frame));
  }

  get pending(): readonly Pending[] {
    return this.outbox.pending;
  }

  get online(): boolean {
    return this.isCurrent;
  }

  /** The server has stopped the table for want of use. It stays online, since anything that is sent wakes it. */
  get asleep(): boolean {
    return this.isCurrent && this.wasToldAsleep;
  }

  /** Why it is not online, once that is clear. It keeps trying. */
  get obstacle(): Obstacle | Refusal | undefined {
    return this.connection.obstacle ?? this.turnedAway;
  }

  connect(): void {
    this.connection.redial();
  }

  /** Table time, whatever this device believes the date to be. */
  now(): number {
    return this.options.clock.elapsed() + this.offsetMs;
  }

  /** Who holds a token: `null` if nobody does, and `undefined` until the table has said. */
  memberOf(token: string): string | null | undefined {
    return this.members.get(token);
  }

  /** The answer to a join names the token's holder, a round trip before `welcome` would. */
  introduce(token: string, member: string): void {
    this.members.set(token, member);
  }

  identify(greeting: Greeting): void {
    if (JSON.stringify(greeting) === JSON.stringify(this.greeting)) return;
    this.greeting = greeting;
    if (this.feed) this.greet();
    else this.wake();
    this.restore();
  }

  /** Whether the table has said that the token is a player's or a spectator's. */
  isGuest(token: string): boolean {
    return (this.memberOf(token) ?? CROUPIER) !== CROUPIER;
  }

  /** Each is handed out once, to whatever will tell of its refusal. */
  takeRestored(): Restored[] {
    return this.restored.splice(0);
  }

  /** Resolves once the command shows in `table`, or with its refusal. */
  send(command: Command, token: string): Promise<Refusal | undefined> {
    const { round = 0, restarts = 0 } = this.table ?? {};
    const given = { id: this.options.newId(), command, token, round, restarts };
    // A croupier's step is meant for now, and not for whenever the page is next opened.
    if (this.isGuest(token)) this.options.kept?.add(given);
    return new Promise((tell) => {
      this.outbox.add(this.pendingOf(given, tell));
      this.wake();
      this.options.onChange();
    });
  }

  react(reaction: Reaction): void {
    this.connection.tell({ type: 'react', reaction });
  }

  probe(): void {
    this.connection.probe();
  }

  /** For when somebody is at the screen. */
  wake(): void {
    if (this.asleep) this.connection.send({ type: 'ping' });
    else if (this.options.dial.isMetered) this.connection.hurry();
  }

  close(): void {
    this.cancelShow?.();
    this.outbox.close();
    this.connection.close();
  }

  private pendingOf(given: Given, tell: Pending['settle']): Pending {
    const settle = (refusal?: Refusal): void => {
      this.options.kept?.remove(given.id);
      tell(refusal);
    };
    return { ...given, settle };
  }

  /** Takes up what was kept for this screen's tokens. Another tab may do so too: the table applies an id once. */
  private restore(): void {
    const restored: Pending[] = [];
    for (const given of this.options.kept?.list() ?? []) {
      if (!this.greeting.tokens.includes(given.token) || this.pending.some(({ id }) => id === given.id)) continue;
      const answer = new Promise<Refusal | undefined>((tell) => restored.push(this.pendingOf(given, tell)));
      this.restored.push({ command: given.command, answer });
    }
    if (restored.length === 0) return;
    this.outbox.restore(restored);
    this.options.onChange();
  }

  private lose(): void {
    if (this.cancelShow) this.show();
    this.feed = undefined;
    this.isCurrent = false;
    this.options.onChange();
  }

  private receive(frame: ServerFrame | Update): void {
    if (!('type' in frame)) this.take(frame);
    else if (frame.type === 'pong') this.readTime(frame.now);
    else if (frame.type === 'reactions') this.onReactions?.(frame.reactions);
    else if (frame.type !== 'beat') this.hear(frame);
  }

  private hear(frame: ServerFrame): void {
    if (this.cancelShow) this.show();
    if (frame.type === 'refused') this.refused(frame.id, frame.status, frame.error);
    else if (frame.type === 'welcome') this.welcome(frame.members);
    else if (frame.type === 'asleep') this.fallAsleep();
    else if (frame.type === 'feed' && frame.version === FEED_VERSION) this.resume();
    // A server from before the feed answers with the view.
    else if (frame.type === 'feed' || frame.type === 'view') this.options.onOutdated?.();
    this.options.onChange();
  }

  private fallAsleep(): void {
    this.feed = undefined;
    this.wasToldAsleep = true;
    // One may have crossed the news, unless it waits for the allowance.
    if (this.pending.length > 0 && !this.status.spent) this.wake();
  }

  private resume(): void {
    this.feed = new FeedReader();
    this.wasToldAsleep = false;
    this.turnedAway = undefined;
    this.greetings = [];
    this.greet();
    this.outbox.resend();
  }

  private welcome(members: readonly (string | null)[]): void {
    for (const [index, token] of (this.greetings.shift() ?? []).entries()) {
      this.members.set(token, members[index] ?? null);
    }
    this.checkMembers();
  }

  private take(update: Update): void {
    if (this.feed?.take(update)) this.show();
    else this.cancelShow ??= this.options.clock.after(GATHER_MS, () => this.show());
  }

  private show(): void {
    this.cancelShow?.();
    this.cancelShow = undefined;
    if (!this.feed) return;
    const { table, status, now, acknowledged } = this.feed.read();
    if (now !== undefined) this.readTime(now, !this.isCurrent);
    // A new game may seat somebody who had left, whose token then works again.
    const mayBeBack = this.isCurrent && table.restarts !== this.table?.restarts;
    this.table = table;
    this.status = status;
    this.isCurrent = true;
    this.outbox.accepted(acknowledged);
    if (mayBeBack && this.greeting.tokens.some((token) => this.memberOf(token) === null)) this.greet();
    this.checkMembers();
    this.options.onChange();
  }

  /** A new `hello` makes the table say that a leaver's token no longer works. */
  private checkMembers(): void {
    const { table, greeting, greetings, members } = this;
    if (!table || !this.feed || greetings.length > 0) return;
    const hasLeft = (member?: string | null): boolean => !!member && !isAtTable(table, member);
    if (greeting.tokens.some((token) => hasLeft(members.get(token)))) this.greet();
  }

  private refused(id: string | null, status: number, error: Refusal): void {
    if (!this.feed) this.turnedAway = error;
    const isFinal = this.outbox.refused(id, status, error);
    if (isFinal && id === null && (error.code === 'unknown-table' || error.code === 'table-damaged')) {
      this.failure = error;
      this.close();
    }
  }

  private greet(): void {
    this.greetings.push(this.greeting.tokens);
    this.connection.send({ type: 'hello', ...this.greeting });
  }

  private readTime(now: number, isFirst = false): void {
    const offsetMs = now - this.options.clock.elapsed();
    if (isFirst || offsetMs > this.offsetMs || offsetMs < this.offsetMs - LATENCY_ALLOWANCE_MS)
      this.offsetMs = offsetMs;
  }
}

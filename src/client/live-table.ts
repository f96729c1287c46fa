import { BUILD_ID } from '../protocol/build-id.ts';
import type { Cancel, Clock } from '../protocol/clock.ts';
import type { Greeting, Reaction, ScreenKind, SentReaction, ServerFrame, Update } from '../protocol/frames.ts';
import { patched } from '../protocol/patch.ts';
import type { OwnViews, Views } from '../protocol/views/screens.ts';
import type { Command } from '../table/commands.ts';
import { CROUPIER } from '../table/context.ts';
import type { Refusal } from '../table/refusal.ts';
import { CommandOutbox, type Given, type Pending } from './command-outbox.ts';
import { Connection, type Dial } from './connection.ts';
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

export interface LiveOptions<Kind extends ScreenKind> {
  readonly screen: Kind;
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
export class LiveTable<Kind extends ScreenKind = ScreenKind> {
  view: Views[Kind] | undefined;
  own: OwnViews = {};
  /** Why this table will never be shown. */
  failure: Refusal | undefined;
  onReactions: ((reactions: readonly SentReaction[]) => void) | undefined;

  private readonly options: LiveOptions<Kind>;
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
  /** What the connection that is up has sent so far. */
  private feed: { view?: Views[Kind]; own?: OwnViews; accepted: string[] } | undefined;
  /** Whether `view` comes from the connection that is up. */
  private isCurrent = false;
  private wasToldAsleep = false;
  /** Set while updates are taken and not yet shown. */
  private cancelShow: Cancel | undefined;

  constructor(options: LiveOptions<Kind>) {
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

  identify(greeting: Omit<Greeting, 'screen'>): void {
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

  /** Resolves once the command shows in `view`, or with its refusal. */
  send(command: Command, token: string): Promise<Refusal | undefined> {
    const { round = 0, restarts = 0 } = this.view ?? {};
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
    else if (frame.type === 'feed' && frame.version === BUILD_ID) this.resume();
    else if (frame.type === 'feed') this.options.onOutdated?.();
    this.options.onChange();
  }

  private fallAsleep(): void {
    this.feed = undefined;
    this.wasToldAsleep = true;
    // One may have crossed the news, unless it waits for the allowance.
    if (this.pending.length > 0 && !this.view?.spent) this.wake();
  }

  private resume(): void {
    this.feed = { accepted: [] };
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

  private take({ view, own, now, accepted = [] }: Update): void {
    const { feed } = this;
    if (!feed) return;
    feed.view = patched(feed.view, view);
    feed.own = patched(feed.own, own);
    feed.accepted.push(...accepted);
    if (now === undefined) this.cancelShow ??= this.options.clock.after(GATHER_MS, () => this.show());
    else {
      this.readTime(now, !this.isCurrent);
      this.show();
    }
  }

  private show(): void {
    this.cancelShow?.();
    this.cancelShow = undefined;
    if (!this.feed) return;
    const { view, own = {}, accepted } = this.feed;
    // A new game may seat somebody who had left, whose token then works again.
    const mayBeBack = this.isCurrent && view?.restarts !== this.view?.restarts;
    this.view = view;
    this.own = own;
    this.isCurrent = true;
    this.outbox.accepted(accepted.splice(0));
    if (mayBeBack && this.greeting.tokens.some((token) => this.memberOf(token) === null)) this.greet();
    this.checkMembers();
    this.options.onChange();
  }

  /** A new `hello` makes the table say that a leaver's token no longer works. */
  private checkMembers(): void {
    if (!this.view || !this.feed || this.greetings.length > 0) return;
    const hasLeft = (token: string): boolean => {
      const { rack, gallery } = this.own[this.memberOf(token) ?? ''] ?? {};
      return this.isGuest(token) && !rack && !gallery;
    };
    if (this.greeting.tokens.some(hasLeft)) this.greet();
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
    this.connection.send({ type: 'hello', ...this.greeting, screen: this.options.screen });
  }

  private readTime(now: number, isFirst = false): void {
    const offsetMs = now - this.options.clock.elapsed();
    if (isFirst || offsetMs > this.offsetMs || offsetMs < this.offsetMs - LATENCY_ALLOWANCE_MS)
      this.offsetMs = offsetMs;
  }
}

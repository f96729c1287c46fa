import type { Clock } from '../protocol/clock.ts';
import type { Greeting, ServerFrame, Status } from '../protocol/frames.ts';
import type { Reaction, SentReaction } from '../protocol/reactions.ts';
import type { Command } from '../table/commands.ts';
import type { Change } from '../table/events.ts';
import { applyChange } from '../table/evolve.ts';
import type { Refusal } from '../table/refusal.ts';
import type { Table } from '../table/state.ts';
import { CommandOutbox, type Pending } from './command-outbox.ts';
import { Connection, type Dial } from './connection.ts';

export interface LiveOptions {
  readonly dial: Dial;
  readonly clock: Clock;
  readonly newId: () => string;
  readonly onChange: () => void;
}

/** A reading of table time that is behind by less than this was only slow to arrive. */
const LATENCY_ALLOWANCE_MS = 1_500;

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
  private greeting: Greeting = { tokens: [] };
  /** The tokens of each `hello` that has no `welcome` yet. */
  private greetings: (readonly string[])[] = [];
  private offsetMs = 0;

  constructor(options: LiveOptions) {
    this.options = options;
    this.connection = new Connection(options.dial, options.clock, (frame) => this.receive(frame), options.onChange);
    this.outbox = new CommandOutbox(options.clock, (frame) => this.connection.send(frame));
  }

  get pending(): readonly Pending[] {
    return this.outbox.pending;
  }

  get online(): boolean {
    return this.connection.isUp && this.table !== undefined;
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
    if (this.online) this.greet();
  }

  /** Resolves once the command shows in `table`, or with its refusal. */
  send(command: Command, token: string): Promise<Refusal | undefined> {
    return new Promise((settle) => {
      const { round = 0, restarts = 0 } = this.table ?? {};
      this.outbox.add({ id: this.options.newId(), command, token, round, restarts, settle });
      this.options.onChange();
    });
  }

  react(reaction: Reaction): void {
    this.connection.tell({ type: 'react', reaction });
  }

  probe(): void {
    this.connection.probe();
  }

  close(): void {
    this.outbox.close();
    this.connection.close();
  }

  private receive(frame: ServerFrame): void {
    switch (frame.type) {
      case 'view':
        this.resume(frame, frame.now);
        break;
      case 'changes':
        this.readTime(frame.now);
        this.apply(frame.changes);
        break;
      case 'status':
        this.status = frame;
        break;
      case 'welcome':
        for (const [index, token] of (this.greetings.shift() ?? []).entries()) {
          this.members.set(token, frame.members[index] ?? null);
        }
        break;
      case 'ack':
        this.outbox.accepted(frame.id, frame.version);
        // An ack changes nothing on screen before its change arrives, and a redraw would delay the tapped chip.
        if (frame.version > (this.table?.version ?? 0)) return;
        break;
      case 'refused':
        this.refused(frame.id, frame.status, frame.error);
        break;
      case 'reactions':
        this.onReactions?.(frame.reactions);
        return;
      case 'pong':
        this.readTime(frame.now);
        return;
    }
    this.outbox.settleUpTo(this.table?.version ?? 0);
    this.options.onChange();
  }

  private resume(table: Table, now: number): void {
    this.table = table;
    this.offsetMs = now - this.options.clock.elapsed();
    this.greetings = [];
    this.greet();
    this.outbox.resend();
  }

  private apply(changes: readonly Change[]): void {
    for (const change of changes) {
      if (!this.table || change.version <= this.table.version) continue;
      if (change.version > this.table.version + 1) {
        this.connection.redial();
        return;
      }
      this.table = applyChange(this.table, change);
      // A new `hello` makes the table say that the leaver's token no longer works.
      if (change.events.some((event) => event.type === 'left' && this.holds(event.player))) this.greet();
    }
  }

  private holds(member: string): boolean {
    return this.greeting.tokens.some((token) => this.members.get(token) === member);
  }

  private refused(id: string | null, status: number, error: Refusal): void {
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

  private readTime(now: number): void {
    const offsetMs = now - this.options.clock.elapsed();
    if (offsetMs > this.offsetMs || offsetMs < this.offsetMs - LATENCY_ALLOWANCE_MS) this.offsetMs = offsetMs;
  }
}

import { nextStep, type Step } from '../../table/automation/next-step.ts';
import type { AnyCommand } from '../../table/commands.ts';
import { CROUPIER, type IsPresent, ROOM } from '../../table/context.ts';
import { decide } from '../../table/decide.ts';
import type { TableEvent } from '../../table/events.ts';
import { applyChange } from '../../table/evolve.ts';
import { substitutesOf } from '../../table/hall/final.ts';
import { chipsBalance } from '../../table/queries.ts';
import { type Decision, isRefusal, type Refusal } from '../../table/refusal.ts';
import type { Table } from '../../table/state.ts';
import { Ledger } from '../access/ledger.ts';
import { bytesOf } from '../access/log-budget.ts';
import { unlessOverQuota } from '../access/quotas.ts';
import { Answers, type Recalled } from '../commands/answers.ts';
import type { Services } from '../services.ts';
import type { Entry } from '../storage/store.ts';

/** Far above a full hall of bots: only a step that never takes effect reaches it. */
const MAX_STEPS_AT_ONCE = 2_000;

/** Nobody who left is forgotten until there are more than this many. */
const LEAVERS_KEPT = 50;

/** The table as it will be if a batch of commands is saved. Nobody sees it before that. */
export class Draft {
  table: Table;
  readonly ledger: Ledger;
  readonly entries: Entry[] = [];
  /** In bytes, for each entry. */
  readonly sizes: number[] = [];
  readonly answers: Answers;
  /** Table time. */
  readonly now: number;
  readonly isPresent: IsPresent;
  private readonly services: Services;

  constructor(
    table: Table,
    ledger: Ledger,
    now: number,
    services: Services,
    isPresent: IsPresent = () => true,
    recalled?: Recalled,
  ) {
    this.isPresent = isPresent;
    this.table = table;
    this.ledger = new Ledger(services, ledger);
    this.answers = new Answers(ledger.answers, this.entries, recalled);
    this.now = now;
    this.services = services;
  }

  /** Milliseconds since 1970. */
  get date(): number {
    return this.services.clock.date();
  }

  hash(token: string): string {
    return this.services.tokens.hash(token);
  }

  /** Who holds this token, if they are still at the table. */
  memberOf(tokenHash: string): string | undefined {
    return this.ledger.memberAt(this.table, tokenHash);
  }

  /** Why no entry can be written for this sender, if none can. */
  unlessLogIsFull(sender: string = CROUPIER): Refusal | undefined {
    const { budget } = this.ledger;
    return budget.unlessGameIsFull() ?? (sender === CROUPIER ? undefined : budget.unlessSpent(sender));
  }

  decide(sender: string, command: AnyCommand): Decision {
    const { table, now, isPresent, services } = this;
    const decision = decide(table, command, { sender, now, random: services.random, isPresent });
    if (isRefusal(decision)) return this.unlessLogIsFull() ?? decision;
    return unlessOverQuota({ table, services, budget: this.ledger.budget }, sender, command, decision) ?? decision;
  }

  /** Adds an entry, and returns its version. */
  write(events: readonly TableEvent[], secrets: Omit<Entry, 'version' | 'time' | 'at' | 'events'> = {}): number {
    const version = this.table.version + 1;
    const entry = { version, time: this.now, at: this.date, events, ...secrets };
    this.table = applyChange(this.table, entry);
    if (!chipsBalance(this.table)) throw new Error(`The chips would not balance at version ${version}.`);
    const bytes = bytesOf(entry);
    this.ledger.record(entry, bytes);
    this.sizes.push(bytes);
    this.entries.push(entry);
    // The next job of this batch may open the final's first draw, and nobody is replaced after that.
    if (substitutesOf(this.table)) this.catchUpWithTime();
    return version;
  }

  /** Takes every step of the automatic croupier, the bots and the ball whose time has come. */
  catchUpWithTime(): void {
    for (let taken = 0; taken < MAX_STEPS_AT_ONCE; taken += 1) {
      const step = this.forcedEnd() ?? nextStep(this.table, this.now, this.isPresent);
      if (!step || step.at > this.now) return;
      for (const command of step.commands(this.services.random)) {
        const decision = this.decide(step.sender, command);
        if (!isRefusal(decision)) this.write(decision);
      }
    }
    throw new Error('An automatic step is due and never takes effect.');
  }

  /** After a break in the service, gives phones time to come back before a deadline. */
  hold(): void {
    const decision = this.decide(ROOM, { type: 'hold' });
    if (!isRefusal(decision)) this.write(decision);
  }

  /** Keeps the view small, however many people come and go. */
  forgetLeavers(): void {
    if (this.table.departed.length <= LEAVERS_KEPT) return;
    if (!this.entries.some(({ events }) => events.some(({ type }) => type === 'left' || type === 'restarted'))) return;
    const decision = this.decide(ROOM, { type: 'forget' });
    if (!isRefusal(decision) && decision.length > 0) this.write(decision);
  }

  private forcedEnd(): Step | undefined {
    const { phase } = this.table;
    if (phase === 'closed' || phase === 'finished' || !this.unlessLogIsFull()) return undefined;
    return { at: this.now, sender: CROUPIER, commands: () => [{ type: 'finish' }] };
  }
}

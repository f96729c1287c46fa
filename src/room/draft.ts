import { nextStep, type Step } from '../table/automation.ts';
import { type AnyCommand, CROUPIER, type IsPresent } from '../table/commands.ts';
import { decide } from '../table/decide.ts';
import type { TableEvent } from '../table/events.ts';
import { applyChange } from '../table/evolve.ts';
import { chipsBalance } from '../table/queries.ts';
import { type Decision, isRefusal, type Refusal, refuse } from '../table/refusal.ts';
import type { Table } from '../table/state.ts';
import { Ledger } from './ledger.ts';
import { limitOf, type Services } from './services.ts';
import type { Entry } from './store.ts';

/** Far above a full table of bots: only a step that never takes effect reaches it. */
const MAX_STEPS_AT_ONCE = 200;

const ENDING: readonly AnyCommand['type'][] = ['land', 'result', 'void', 'finish'];
const SEATING: readonly AnyCommand['type'][] = ['join', 'queue', 'add-bots'];

/** The table as it will be if a batch of commands is saved. Nobody sees it before that. */
export class Draft {
  table: Table;
  readonly ledger: Ledger;
  readonly entries: Entry[] = [];
  /** Table time. */
  readonly now: number;
  readonly isPresent: IsPresent;
  private readonly services: Services;

  constructor(table: Table, ledger: Ledger, now: number, services: Services, isPresent: IsPresent = () => true) {
    this.isPresent = isPresent;
    this.table = table;
    this.ledger = new Ledger(ledger);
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

  /** A full log takes only what brings its game to an end. */
  unlessLogIsFull(): Refusal | undefined {
    const limit = limitOf(this.services, 'entriesPerTable');
    return this.table.version < limit ? undefined : refuse('log-full', { limit });
  }

  decide(sender: string, command: AnyCommand): Decision {
    const full = ENDING.includes(command.type) ? undefined : this.unlessLogIsFull();
    if (full) return full;
    const limit = limitOf(this.services, 'joinsPerTable');
    if (SEATING.includes(command.type) && this.table.players.length + this.table.departed.length >= limit) {
      return refuse('too-many-joins', { limit });
    }
    const { now, isPresent, services } = this;
    return decide(this.table, command, { sender, now, random: services.random, isPresent });
  }

  /** Adds an entry, and returns its version. */
  write(events: readonly TableEvent[], secrets: Omit<Entry, 'version' | 'time' | 'at' | 'events'> = {}): number {
    const version = this.table.version + 1;
    const entry = { version, time: this.now, at: this.date, events, ...secrets };
    this.table = applyChange(this.table, entry);
    if (!chipsBalance(this.table)) throw new Error(`The chips would not balance at version ${version}.`);
    this.ledger.record(entry);
    this.entries.push(entry);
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

  private forcedEnd(): Step | undefined {
    const { phase } = this.table;
    if (phase === 'closed' || phase === 'finished' || !this.unlessLogIsFull()) return undefined;
    return { at: this.now, sender: CROUPIER, commands: () => [{ type: 'finish' }] };
  }
}

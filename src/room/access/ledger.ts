import { CROUPIER } from '../../table/context.ts';
import { isAtTable } from '../../table/queries.ts';
import type { Table } from '../../table/state.ts';
import { AnswerMemory } from '../commands/answers.ts';
import { CommandIndex, type SavedIndex } from '../commands/command-index.ts';
import type { Services } from '../services.ts';
import type { Entry, Ticket } from '../storage/store.ts';
import { bytesOf, LogBudget, type SavedBudget } from './log-budget.ts';

/** A map that reads through to another, and leaves it as it is. */
class Overlay<Value> {
  /** Made on demand: each batch of commands has its overlays, and hardly any is written to. */
  private own: Map<string, Value> | undefined;
  private readonly under: Overlay<Value> | undefined;

  constructor(under?: Overlay<Value>) {
    this.under = under;
  }

  get(key: string): Value | undefined {
    return this.own?.get(key) ?? this.under?.get(key);
  }

  set(key: string, value: Value): void {
    this.own ??= new Map();
    this.own.set(key, value);
  }

  entries(): [string, Value][] {
    return [...(this.own ?? [])];
  }
}

interface Granted {
  readonly member: string;
  readonly version: number;
  readonly paired: boolean;
}

export interface TicketStatus extends Ticket {
  /** The hash of the token that it was exchanged for. */
  readonly usedBy: string | undefined;
  /** A newer ticket was made for the same member. */
  readonly superseded: boolean;
}

const OVERLAYS = ['grants', 'replacedAt', 'seatsGiven', 'tickets', 'latestTickets', 'usedTickets'] as const;

export interface SavedLedger {
  readonly budget: SavedBudget;
  readonly commands: SavedIndex | undefined;
  readonly unpairedAt: number;
  readonly overlays: readonly (readonly [string, unknown])[][];
}

/** The private side of a log: whose token is whose, which tickets are out, and how commands were answered. */
export class Ledger {
  readonly budget: LogBudget;
  /** Of saved entries only: a draft has its own `Answers`. */
  readonly answers: AnswerMemory;
  private readonly isSaved: boolean;
  private readonly grants: Overlay<Granted>;
  /** By member: the tokens granted before this version are revoked. */
  private readonly replacedAt: Overlay<number>;
  /** By spectator: the seat that their device was given. */
  private readonly seatsGiven: Overlay<Granted>;
  /** The paired desks granted before this version are revoked. */
  private unpairedAt: number;
  private readonly tickets: Overlay<Ticket>;
  private readonly latestTickets: Overlay<string>;
  private readonly usedTickets: Overlay<string>;

  /** With a parent, it holds entries that are not saved yet, and leaves the parent as it is. */
  constructor(services: Pick<Services, 'limits'>, parent?: Ledger) {
    this.budget = new LogBudget(services, parent?.budget);
    this.answers = parent?.answers ?? new AnswerMemory();
    this.isSaved = !parent;
    this.grants = new Overlay(parent?.grants);
    this.replacedAt = new Overlay(parent?.replacedAt);
    this.seatsGiven = new Overlay(parent?.seatsGiven);
    this.unpairedAt = parent?.unpairedAt ?? 0;
    this.tickets = new Overlay(parent?.tickets);
    this.latestTickets = new Overlay(parent?.latestTickets);
    this.usedTickets = new Overlay(parent?.usedTickets);
  }

  save(): SavedLedger {
    const overlays = OVERLAYS.map((name) => this[name].entries());
    return { budget: this.budget.save(), commands: this.answers.index?.save(), unpairedAt: this.unpairedAt, overlays };
  }

  restore({ budget, commands, unpairedAt, overlays }: SavedLedger): this {
    this.budget.restore(budget);
    this.answers.index = commands && CommandIndex.restored(commands);
    this.unpairedAt = unpairedAt;
    for (const [index, name] of OVERLAYS.entries()) {
      for (const [key, value] of overlays[index] ?? []) (this[name] as Overlay<unknown>).set(key, value);
    }
    return this;
  }

  record(entry: Entry, bytes: number = bytesOf(entry)): void {
    const { version, events, grant, ticket } = entry;
    this.budget.record(entry, bytes);
    if (this.isSaved) this.answers.record(entry);
    if (grant) {
      const paired = grant.member === CROUPIER && grant.ticketHash !== undefined;
      this.grants.set(grant.tokenHash, { member: grant.member, version, paired });
    }
    if (events.some(({ type }) => type === 'unpaired')) {
      this.unpairedAt = version;
      // Also cancels any ticket for the desk, since a paired desk may have made itself a spare.
      this.latestTickets.set(CROUPIER, '');
    }
    for (const event of events) {
      if (event.type !== 'seat-given') continue;
      this.seatsGiven.set(event.spectator, { member: event.player, version, paired: false });
      this.replacedAt.set(event.player, version);
    }
    if (grant?.replaces) this.replacedAt.set(grant.member, version);
    if (grant?.ticketHash) this.usedTickets.set(grant.ticketHash, grant.tokenHash);
    if (ticket) {
      this.tickets.set(ticket.ticketHash, ticket);
      this.latestTickets.set(ticket.member, ticket.ticketHash);
    }
  }

  memberOf(tokenHash: string): string | undefined {
    let grant = this.grants.get(tokenHash);
    while (grant && this.stands(grant)) {
      const given = this.seatsGiven.get(grant.member);
      if (!given || given.version < grant.version) return grant.member;
      grant = given;
    }
    return undefined;
  }

  /** Whom a token was granted to, if its device has since been given somebody's seat. */
  formerMemberOf(tokenHash: string): string | undefined {
    const member = this.grants.get(tokenHash)?.member;
    return member === this.memberOf(tokenHash) ? undefined : member;
  }

  /** Who holds this token, if they are still at the table. */
  memberAt(table: Table, tokenHash: string): string | undefined {
    const member = this.memberOf(tokenHash);
    return member !== undefined && isAtTable(table, member) ? member : undefined;
  }

  /** Also if it has been revoked since. */
  wasGranted(tokenHash: string): boolean {
    return this.grants.get(tokenHash) !== undefined;
  }

  /** Whether this token holds the desk through a ticket. */
  isPaired(tokenHash: string): boolean {
    return this.grants.get(tokenHash)?.paired ?? false;
  }

  ticketOf(ticketHash: string): TicketStatus | undefined {
    const ticket = this.tickets.get(ticketHash);
    if (!ticket) return undefined;
    const superseded = this.latestTickets.get(ticket.member) !== ticketHash;
    return { ...ticket, usedBy: this.usedTickets.get(ticketHash), superseded };
  }

  private stands({ member, version, paired }: Granted): boolean {
    return version >= (paired ? this.unpairedAt : (this.replacedAt.get(member) ?? 0));
  }
}

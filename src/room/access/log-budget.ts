import { CROUPIER } from '../../table/context.ts';
import { type Refusal, refuse } from '../../table/refusal.ts';
import { completeSettings } from '../../table/settings.ts';
import { limitOf, type Services } from '../services.ts';
import type { Entry } from '../storage/store.ts';
import { Allowances, type SavedAllowances } from './allowances.ts';

/** What each further table adds to the game's limits, so that a full hall also plays for four hours. */
const MORE_PER_TABLE = 1 / 20;

/** An upper bound on the entry's size in UTF-8. */
export function bytesOf(entry: Entry): number {
  const json = JSON.stringify(entry);
  return json.length + 2 * (json.match(/[^ -~]/g)?.length ?? 0);
}

type Used = Record<'gameBytes' | 'galleryBytes' | 'entriesPerTable', number>;

export interface SavedBudget {
  readonly used: Used;
  readonly seats: SavedAllowances;
  readonly spectators: SavedAllowances;
  readonly counts: readonly [secrets: number, joinBytes: number, tables: number];
}

/**
 * Who has written how much of a log. It is worked out from the entries, so every server agrees, also after a restart.
 * Each guest has an allowance of their own, so none uses up what another needs.
 */
export class LogBudget {
  /** How many tokens and tickets were given. */
  secrets: number;
  private readonly services: Pick<Services, 'limits'>;
  private readonly used: Used;
  private readonly seats: Allowances;
  private readonly spectators: Allowances;
  /** What newcomers have spent together. */
  private joinBytes: number;
  private tables: number;

  /** With a parent, it counts entries that are not saved yet, and leaves the parent as it is. */
  constructor(services: Pick<Services, 'limits'>, parent?: LogBudget) {
    this.services = services;
    this.used = { ...(parent?.used ?? { gameBytes: 0, galleryBytes: 0, entriesPerTable: 0 }) };
    this.seats = new Allowances(limitOf(services, 'seatBytes'), parent?.seats);
    this.spectators = new Allowances(limitOf(services, 'spectatorBytes'), parent?.spectators);
    this.joinBytes = parent?.joinBytes ?? 0;
    this.tables = parent?.tables ?? 1;
    this.secrets = parent?.secrets ?? 0;
  }

  save(): SavedBudget {
    const counts = [this.secrets, this.joinBytes, this.tables] as const;
    return { used: this.used, seats: this.seats.save(), spectators: this.spectators.save(), counts };
  }

  restore({ used, seats, spectators, counts }: SavedBudget): void {
    Object.assign(this.used, used);
    this.seats.restore(seats);
    this.spectators.restore(spectators);
    [this.secrets, this.joinBytes, this.tables] = counts;
  }

  record(entry: Entry, bytes: number): void {
    if (entry.grant ?? entry.ticket) this.secrets += 1;
    this.charge(entry, bytes);
    for (const event of entry.events) {
      if (event.type === 'opened' || event.type === 'restarted' || event.type === 'final-called') {
        this.seats.nextDraw();
        this.spectators.nextDraw();
        this.joinBytes = Math.max(0, this.joinBytes - limitOf(this.services, 'joinBytes').perDraw);
      } else if (event.type === 'joined') this.seat(event.player);
      else if (event.type === 'returned') this.seat(event.as ?? event.player);
      else if (event.type === 'arrived') this.spectators.arrive(event.spectator);
      else if (event.type === 'left' || event.type === 'stood-up') {
        this.seats.leave(event.player);
        if (event.type === 'left') this.spectators.leave(event.player);
        else this.spectators.arrive(event.player);
      } else if (event.type === 'created') this.tables = completeSettings(event.settings).tables;
      else if (event.type === 'table-added') this.tables += 1;
    }
  }

  unlessGameIsFull(): Refusal | undefined {
    for (const name of ['entriesPerTable', 'gameBytes'] as const) {
      const limit = Math.floor(limitOf(this.services, name) * (1 + (this.tables - 1) * MORE_PER_TABLE));
      if (this.used[name] >= limit) return refuse('log-full', { limit });
    }
    return undefined;
  }

  unlessGalleryIsFull(): Refusal | undefined {
    const limit = limitOf(this.services, 'galleryBytes');
    if (this.used.galleryBytes < limit) return undefined;
    return refuse('log-full', { limit, message: 'The gallery’s part of the log is full. The game goes on.' });
  }

  unlessSpent(guest: string, asPlayer: boolean = this.seats.has(guest)): Refusal | undefined {
    if (asPlayer) return this.seats.unlessSpent(guest);
    return this.unlessGalleryIsFull() ?? this.spectators.unlessSpent(guest);
  }

  unlessNewcomersHaveSpent(): Refusal | undefined {
    return this.joinBytes < limitOf(this.services, 'joinBytes').most ? undefined : refuse('too-many-commands');
  }

  /** Newcomers pay together for what a change of name gains, which bounds what can be written that way. */
  private seat(player: string): void {
    this.joinBytes += this.seats.arrive(player);
  }

  private charge({ sender, grant, events: [event] }: Entry, bytes: number): void {
    // A rematch seats those who watched the final, with no event for each.
    if (event?.type === 'placed' || event?.type === 'readied') this.seat(event.player);
    const madeRoom = event?.type === 'left' && !this.seats.has(event.player) ? event.player : undefined;
    const guest = sender ?? (grant?.ticketHash ? undefined : grant?.member) ?? madeRoom ?? CROUPIER;
    const isPlayer = this.seats.has(guest) || event?.type === 'returned';
    if (grant && event?.type === 'joined') this.joinBytes += bytes;
    else if (guest !== CROUPIER && isPlayer) this.seats.spend(guest, bytes);
    else if (guest !== CROUPIER) {
      this.spectators.spend(guest, bytes);
      this.used.galleryBytes += bytes;
      return;
    }
    this.used.gameBytes += bytes;
    this.used.entriesPerTable += 1;
  }
}

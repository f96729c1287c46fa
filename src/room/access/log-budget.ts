import { CROUPIER } from '../../table/context.ts';
import { type Refusal, refuse } from '../../table/refusal.ts';
import { completeSettings, MAX_PLAYERS } from '../../table/settings.ts';
import { limitOf, type Services } from '../services.ts';
import type { Entry } from '../storage/store.ts';

type Kind = 'seatBytes' | 'spectatorBytes' | 'joinBytes';

/** Stands for whoever asks for a seat. */
export const NEWCOMER = 'newcomer';

/** What each further table adds to the game's limits, so that a full hall also plays for four hours. */
const MORE_PER_TABLE = 1 / 4;

/** An upper bound on the entry's size in UTF-8. */
export function bytesOf(entry: Entry): number {
  const json = JSON.stringify(entry);
  return json.length + 2 * (json.match(/[^ -~]/g)?.length ?? 0);
}

/**
 * Who has written how much of a log. It is worked out from the entries, so every server agrees, also after a restart.
 *
 * In each draw a guest is assured of a few bytes, which count toward the game's limit or the gallery's. What they
 * write beyond that comes out of a reserve, and stops once it is empty. So no guest uses up what another needs.
 */
export class LogBudget {
  private readonly services: Pick<Services, 'limits'>;
  private readonly used: Record<Kind | 'gameBytes' | 'galleryBytes' | 'entriesPerTable', number>;
  private tables: number;
  /** Each player's seat, numbered through the hall. It is replaced, never changed, since a draft shares it. */
  private seats: ReadonlyMap<string, number>;
  /** By guest, and by seat number. */
  private readonly thisDraw = new Map<string | number, number>();
  /** Holds the earlier part of this draw. */
  private parent: LogBudget | undefined;

  /** With a parent, it counts entries that are not saved yet, and leaves the parent as it is. */
  constructor(services: Pick<Services, 'limits'>, parent?: LogBudget) {
    const none = { seatBytes: 0, spectatorBytes: 0, joinBytes: 0, gameBytes: 0, galleryBytes: 0, entriesPerTable: 0 };
    this.services = services;
    this.used = { ...(parent?.used ?? none) };
    this.tables = parent?.tables ?? 1;
    this.seats = parent?.seats ?? new Map();
    this.parent = parent;
  }

  record(entry: Entry, bytes: number): void {
    this.charge(this.guestBehind(entry), bytes);
    for (const event of entry.events) {
      if (event.type === 'opened' || event.type === 'restarted' || event.type === 'final-called') {
        this.thisDraw.clear();
        this.parent = undefined;
      } else if (event.type === 'joined' || event.type === 'returned' || event.type === 'moved') {
        const seat = ((event.table ?? 1) - 1) * MAX_PLAYERS + event.seat;
        this.seats = new Map(this.seats).set((event.type === 'returned' && event.as) || event.player, seat);
      } else if (event.type === 'left' || event.type === 'stood-up') {
        this.seats = new Map([...this.seats].filter(([id]) => id !== event.player));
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

  /** For a player, a spectator or NEWCOMER. */
  unlessSpent(guest: string): Refusal | undefined {
    const kind = this.kindOf(guest);
    const { mostPerDraw, reserve } = limitOf(this.services, kind);
    const closed = kind === 'spectatorBytes' ? this.unlessGalleryIsFull() : undefined;
    if (closed) return closed;
    const hasRoom = this.spentBy(guest) < mostPerDraw && (this.isAssured(guest) || this.used[kind] < reserve);
    return hasRoom ? undefined : refuse('too-many-commands');
  }

  private guestBehind({ sender, grant, events: [event] }: Entry): string | undefined {
    if (sender !== undefined) return sender === CROUPIER ? undefined : sender;
    if (event?.type === 'arrived') return event.spectator;
    if (event?.type === 'left' && !this.seats.has(event.player)) return event.player;
    return grant && (event?.type === 'joined' || event?.type === 'returned') ? NEWCOMER : undefined;
  }

  private charge(guest: string | undefined, bytes: number): void {
    const kind = guest === undefined ? undefined : this.kindOf(guest);
    if (guest !== undefined && kind && !this.isAssured(guest)) this.used[kind] += bytes;
    else if (kind === 'spectatorBytes') this.used.galleryBytes += bytes;
    else {
      this.used.gameBytes += bytes;
      this.used.entriesPerTable += 1;
    }
    if (guest === undefined) return;
    const place = this.placeOf(guest);
    this.thisDraw.set(guest, this.spentBy(guest) + bytes);
    if (place !== guest) this.thisDraw.set(place, this.spentBy(place) + bytes);
  }

  private kindOf(guest: string): Kind {
    if (guest === NEWCOMER) return 'joinBytes';
    return this.seats.has(guest) ? 'seatBytes' : 'spectatorBytes';
  }

  /** The assured bytes belong to the seat, so that leaving and sitting down again does not renew them. */
  private placeOf(guest: string): string | number {
    return this.seats.get(guest) ?? guest;
  }

  private isAssured(guest: string): boolean {
    return this.spentBy(this.placeOf(guest)) < limitOf(this.services, this.kindOf(guest)).assuredPerDraw;
  }

  private spentBy(key: string | number): number {
    return this.thisDraw.get(key) ?? this.parent?.spentBy(key) ?? 0;
  }
}

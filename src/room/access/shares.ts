import type { Channel } from '../../protocol/frames.ts';
import { MAX_SPECTATORS } from '../../table/gallery/commands.ts';
import { seatHoldersOf } from '../../table/hall/main-game.ts';
import { isRefusal, type Refusal, refuse } from '../../table/refusal.ts';
import type { Spectator, Table } from '../../table/state.ts';
import type { Audience } from '../feed/audience.ts';
import type { Draft } from '../running/draft.ts';
import { limitOf, type Services } from '../services.ts';
import { socketBytes } from './weight.ts';

/** A new socket has this long to send its tokens before it can be closed as spare. */
const GREETING_MS = 10_000;

/** Shares one table's gallery and sockets between addresses. Addresses are never stored, so each server counts alone. */
export class Shares {
  private readonly services: Services;
  private readonly audience: Audience;
  private readonly spectators = new Map<string, string>();
  private readonly sockets = new Map<Channel, { address: string | undefined; since: number }>();

  constructor(services: Services, audience: Audience) {
    this.services = services;
    this.audience = audience;
  }

  /** With no place left for that address, the spectator who is away and has least to lose gives theirs up. */
  makeRoomInGallery(draft: Draft, address: string | undefined): Refusal | undefined {
    const { table } = draft;
    const limit = limitOf(this.services, 'spectatorsPerAddress');
    const own = address === undefined ? [] : table.gallery.filter(({ id }) => this.spectators.get(id) === address);
    if (own.length < limit && table.gallery.length < MAX_SPECTATORS) return undefined;
    const queued = new Set(table.queue);
    const seated = new Set(seatHoldersOf(table).map(({ id }) => id));
    const loss = ({ id, points }: Spectator): number => points + Number(queued.has(id));
    const [away] = (own.length < limit ? table.gallery : own)
      .filter(({ id }) => !draft.isPresent(id) && !seated.has(id))
      .sort((a, b) => loss(a) - loss(b));
    if (!away) return refuse('gallery-full', { limit: own.length < limit ? MAX_SPECTATORS : limit });
    const decision = draft.decide(away.id, { type: 'quit' });
    if (isRefusal(decision)) return decision;
    draft.write(decision);
    return undefined;
  }

  addSpectator(id: string, address: string | undefined): void {
    if (address !== undefined) this.spectators.set(id, address);
  }

  removeSpectator(id: string): void {
    this.spectators.delete(id);
  }

  /** If the address has no socket left, closes the oldest one whose members all have another. */
  addSocket(channel: Channel, address: string | undefined, table: Table): Refusal | undefined {
    const now = this.services.clock.elapsed();
    const perAddress = limitOf(this.services, 'socketsPerAddress');
    const perTable = limitOf(this.services, 'socketsPerTable');
    const all = [...this.sockets];
    const own = address === undefined ? [] : all.filter(([, socket]) => socket.address === address);
    const [rivals, limit] = own.length >= perAddress ? [own, perAddress] : [all, perTable];
    const bytes = socketBytes(table, all.length + 1) - socketBytes(table, all.length);
    const full =
      rivals.length >= limit ? refuse('server-full', { limit, retryAfter: 10 }) : this.services.claim?.grow({ bytes });
    if (full) {
      const [spare] =
        rivals.find(([each, { since }]) => now - since >= GREETING_MS && this.audience.isSpare(each)) ?? [];
      if (!spare) return full;
      this.sockets.delete(spare);
      this.audience.drop(spare);
    }
    this.sockets.set(channel, { address, since: now });
    return undefined;
  }

  removeSocket(channel: Channel): void {
    this.sockets.delete(channel);
  }
}

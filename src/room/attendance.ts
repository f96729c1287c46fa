import type { Clock } from '../protocol/clock.ts';
import type { Rumour } from './peers.ts';

/** Who is behind one link. */
export interface Presence {
  readonly members: readonly string[];
  /** The tokens that proved it. */
  readonly tokenHashes?: readonly string[];
  readonly watching?: boolean;
  readonly reactions?: boolean;
}

export type Count = Pick<Rumour, 'connected' | 'heard' | 'watching'>;

/** How long a player who only uses HTTP counts as connected after a request. */
const HTTP_PRESENCE_MS = 60_000;
/** Servers repeat who they have this often, and one that misses two turns is taken for dead. */
export const RUMOUR_MS = 4_000;

/** Who is at a table, on this server and on the others. */
export class Attendance {
  private readonly clock: Clock;
  private readonly sockets = new Map<string, number>();
  private watching = 0;
  private readonly heardAt = new Map<string, number>();
  private readonly elsewhere = new Map<string, Count & { at: number }>();

  constructor(clock: Clock) {
    this.clock = clock;
  }

  /** Counts a link in with 1, or out with −1. */
  count({ members, watching }: Presence, step: 1 | -1): void {
    if (watching) this.watching += step;
    for (const member of watching ? [] : members) {
      const sockets = (this.sockets.get(member) ?? 0) + step;
      if (sockets > 0) this.sockets.set(member, sockets);
      else this.sockets.delete(member);
      // From now on the socket says whether they are there.
      this.heardAt.delete(member);
    }
  }

  /** Returns whether that is news. */
  heardFrom(member: string): boolean {
    if (this.sockets.has(member)) return false;
    const known = this.wasHeard(member);
    this.heardAt.set(member, this.clock.elapsed());
    return !known;
  }

  /** Returns whether that server is new here. */
  learn(server: string, { connected, heard, watching }: Count): boolean {
    const known = this.elsewhere.has(server);
    this.elsewhere.set(server, { connected, heard, watching, at: this.clock.elapsed() });
    for (const member of connected) this.heardAt.delete(member);
    return !known;
  }

  forgetSilentServers(): void {
    for (const [server, { at }] of this.elsewhere) {
      if (this.clock.elapsed() - at > 2.5 * RUMOUR_MS) this.elsewhere.delete(server);
    }
  }

  readonly isConnected = (member: string): boolean =>
    this.sockets.has(member) ||
    this.wasHeard(member) ||
    [...this.elsewhere.values()].some(({ connected, heard }) => connected.includes(member) || heard.includes(member));

  /** On this server. Only the players among those heard, since a rumour is small. */
  here(isPlayer: (member: string) => boolean): Count {
    const heard = [...this.heardAt.keys()].filter((member) => isPlayer(member) && this.wasHeard(member));
    return { connected: [...this.sockets.keys()].filter(isPlayer), heard, watching: this.watching };
  }

  everywhere(): Omit<Count, 'heard'> {
    const others = [...this.elsewhere.values()];
    return {
      connected: [...new Set([...this.sockets.keys(), ...others.flatMap(({ connected }) => connected)])],
      watching: others.reduce((sum, { watching }) => sum + watching, this.watching),
    };
  }

  private wasHeard(member: string): boolean {
    return this.clock.elapsed() - (this.heardAt.get(member) ?? Number.NEGATIVE_INFINITY) < HTTP_PRESENCE_MS;
  }
}

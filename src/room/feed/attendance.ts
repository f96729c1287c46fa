import type { Clock } from '../../protocol/clock.ts';
import type { ScreenKind } from '../../protocol/frames.ts';
import type { PeerUpdate } from './peers.ts';

/** Who is behind one channel. */
export interface Presence {
  readonly members: readonly string[];
  /** The hashes of the members' tokens. */
  readonly tokenHashes?: readonly string[];
  readonly watching?: boolean;
  readonly reactions?: boolean;
  readonly wholeTapis?: boolean;
  /** For the feed: the kind of screen, or `null` until it has said. Left out, the channel gets every event. */
  readonly screen?: ScreenKind | null;
}

export type Count = Pick<PeerUpdate, 'connected' | 'heard' | 'watching'>;

/** How long somebody who only uses HTTP counts as present after a request. */
const HTTP_PRESENCE_MS = 60_000;
/** How long somebody stays present once their socket is gone: time for a reload, or a look at another page. */
export const GRACE_MS = 30_000;
/** Servers tell each other who is present this often. One that misses two updates is taken for dead. */
export const PEER_UPDATE_MS = 4_000;
/** An update must fit in one notification, with a full hall's players. */
const MAX_QUEUED_IN_UPDATE = 200;

function addTo(counts: Map<string, number>, member: string, step: number): void {
  const count = (counts.get(member) ?? 0) + step;
  if (count > 0) counts.set(member, count);
  else counts.delete(member);
}

/** Who is at a table, on this server and on the others. */
export class Attendance {
  private readonly clock: Clock;
  /** By member, how many sockets: of every kind, and of those that play. */
  private readonly sockets = new Map<string, number>();
  private readonly playing = new Map<string, number>();
  private watching = 0;
  private readonly presentUntil = new Map<string, number>();
  private readonly elsewhere = new Map<string, Count & { at: number }>();

  constructor(clock: Clock) {
    this.clock = clock;
  }

  /** Adds a channel to the counts with 1, or removes it with −1. */
  count({ members, watching }: Presence, step: 1 | -1): void {
    if (watching) this.watching += step;
    for (const member of members) {
      addTo(this.sockets, member, step);
      if (!watching) addTo(this.playing, member, step);
      this.presentUntil.set(member, this.clock.elapsed() + GRACE_MS);
    }
  }

  /** Returns whether the member was away until now. */
  heardFrom(member: string): boolean {
    const known = this.isHere(member);
    this.keepPresent(member, HTTP_PRESENCE_MS);
    return !known;
  }

  /** Counts members as present for a while, when a fault of the server may have disconnected them. */
  expect(members: readonly string[]): void {
    for (const member of members) this.keepPresent(member, GRACE_MS);
  }

  socketsOf(member: string): number {
    return this.sockets.get(member) ?? 0;
  }

  forget(member: string): void {
    this.presentUntil.delete(member);
  }

  /** Returns whether that server is new here. */
  learn(server: string, { connected, heard, watching }: Count): boolean {
    const known = this.elsewhere.has(server);
    this.elsewhere.set(server, { connected, heard, watching, at: this.clock.elapsed() });
    for (const member of connected) this.presentUntil.delete(member);
    return !known;
  }

  forgetSilentServers(): void {
    for (const [server, { at, connected, heard }] of this.elsewhere) {
      if (this.clock.elapsed() - at <= 2.5 * PEER_UPDATE_MS) continue;
      this.elsewhere.delete(server);
      this.expect([...connected, ...heard]);
    }
  }

  readonly isPresent = (member: string): boolean => {
    if (this.isHere(member)) return true;
    for (const { connected, heard } of this.elsewhere.values()) {
      if (connected.includes(member) || heard.includes(member)) return true;
    }
    return false;
  };

  /** On this server. */
  here(players: readonly string[], queue: readonly string[]): Count {
    const connected = players.filter((member) => this.playing.has(member));
    const heard = [
      ...players.filter((member) => !this.playing.has(member) && this.isHere(member)),
      ...queue.filter((member) => this.isHere(member)).slice(0, MAX_QUEUED_IN_UPDATE),
    ];
    return { connected, heard, watching: this.watching };
  }

  /** Which of these members have a socket on any server, and how many screens watch. */
  everywhere(members: readonly string[]): Omit<Count, 'heard'> {
    const others = [...this.elsewhere.values()];
    return {
      connected: members.filter(
        (member) => this.playing.has(member) || others.some(({ connected }) => connected.includes(member)),
      ),
      watching: others.reduce((sum, { watching }) => sum + watching, this.watching),
    };
  }

  private keepPresent(member: string, forMs: number): void {
    this.presentUntil.set(member, Math.max(this.presentUntil.get(member) ?? 0, this.clock.elapsed() + forMs));
  }

  private isHere(member: string): boolean {
    return this.sockets.has(member) || this.clock.elapsed() < (this.presentUntil.get(member) ?? 0);
  }
}

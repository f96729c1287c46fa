import type { Cancel } from '../../protocol/clock.ts';
import type { SentReaction } from '../../protocol/frames.ts';

/** What one server tells the others about a table, outside its log. It may be lost. */
export interface PeerUpdate {
  /** Table time. */
  readonly now: number;
  /** The version that the server had. */
  readonly version: number;
  /** The server has just loaded the table, and is to be told at once who is there. */
  readonly first?: boolean;
  /** The croupier and the players, if they have a socket. */
  readonly connected: readonly string[];
  /** The other players who are present, and the first of the queue who are. */
  readonly heard: readonly string[];
  readonly watching: number;
  readonly reactions: readonly SentReaction[];
}

export interface Follower {
  /** The store has been asked where the log ends. `onHead` follows. */
  onPoll(): void;
  /** The log may have reached this version: 0 if it is gone, and `undefined` if the store did not answer. */
  onHead(version: number | undefined): void;
  onUpdate(server: string, update: PeerUpdate): void;
}

/** The other servers that share the store. They only hint: the log alone says what happened. */
export interface Peers {
  follow(code: string, follower: Follower): Cancel;
  tell(code: string, update: PeerUpdate): void;
}

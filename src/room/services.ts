import type { Clock } from '../protocol/clock.ts';
import type { Random } from '../table/context.ts';
import { LIMITS, type Limits } from './access/limits.ts';
import type { Claim } from './access/weight.ts';
import type { Peers } from './feed/peers.ts';
import type { Store } from './storage/store.ts';

export interface Tokens {
  /** A new random token. */
  create(): string;
  /** The token that the same secret always gives for this purpose. */
  derive(purpose: string, secret: string): string;
  /** What is stored in place of a token. */
  hash(token: string): string;
}

/** All that rooms need from the outside, so that they run alike on a server, in a browser and in a test. */
export interface Services {
  readonly store: Store;
  /** Present when other servers write to the store too. */
  readonly peers?: Peers;
  readonly clock: Clock;
  readonly random: Random;
  readonly tokens: Tokens;
  /** In place of those in `LIMITS`. */
  readonly limits?: Partial<Limits>;
  /** Added by a room, for its own table. */
  readonly claim?: Claim;
  /** Called when a table's croupier uses it. */
  readonly onCroupier?: (code: string) => void;
  readonly report: (problem: string, error: unknown, code?: string) => void;
}

export function limitOf<Name extends keyof Limits>({ limits }: Pick<Services, 'limits'>, name: Name): Limits[Name] {
  return limits?.[name] ?? LIMITS[name];
}

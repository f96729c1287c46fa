// How many tables each address has opened, and how many codes it has got wrong.
import type { Clock } from '../protocol/clock.ts';
import { type Bucket, type Rate, RateLimiter } from '../room/access/rate-limiter.ts';
import type { Refusal } from '../table/refusal.ts';

export const TABLES_PER_ADDRESS: Rate = { perSecond: 1, burst: 500 };
export const GUESSES_PER_ADDRESS: Rate = { perSecond: 0.5, burst: 100 };
const MAX_REMEMBERED = 100_000;

/** Looks for a table, and answers why the visitor does not get in, if they do not. */
export type Search = () => Promise<Refusal | undefined>;

export class Visitors {
  /** By address. They are open to a caller that must keep them through a restart. */
  readonly buckets = { openings: new Map<string, Bucket>(), guesses: new Map<string, Bucket>() };
  private readonly openings: RateLimiter;
  private readonly guesses: RateLimiter;
  /** The tables that each address has found, so that one guest's wrong guesses do not lock out others on that address. */
  private readonly found = new Set<string>();
  /** By address: resolves once its guesses so far are answered. */
  private readonly guessing = new Map<string, Promise<void>>();

  constructor(clock: Clock) {
    this.openings = new RateLimiter(TABLES_PER_ADDRESS, clock, this.buckets.openings);
    this.guesses = new RateLimiter(GUESSES_PER_ADDRESS, clock, this.buckets.guesses);
  }

  countOpening(address: string): Refusal | undefined {
    return this.openings.take(address);
  }

  /**
   * Lets a request look for a table. Once an address has missed too often, right codes that are new to it are refused
   * too, or the difference would tell it which are right.
   */
  async visit(address: string, code: string, find: Search): Promise<Refusal | undefined> {
    const key = `${address} ${code.toUpperCase()}`;
    while (!this.found.has(key)) {
      const tooMany = this.guesses.take(address);
      if (!tooMany) return this.guess(address, code, find);
      // Those under way may be right, and give their part of the allowance back.
      const underWay = this.guessing.get(address);
      if (!underWay) return tooMany;
      await underWay;
    }
    const refusal = await find();
    if (refusal?.code !== 'unknown-table') return refusal;
    this.found.delete(key);
    return this.guesses.take(address) ?? refusal;
  }

  noteFound(address: string, code: string): void {
    if (this.found.size >= MAX_REMEMBERED) this.found.delete(this.found.values().next().value ?? '');
    this.found.add(`${address} ${code.toUpperCase()}`);
  }

  /** It has been paid for already, so that guesses which are sent together are all counted. */
  private guess(address: string, code: string, find: Search): Promise<Refusal | undefined> {
    const answer = find().then((refusal) => {
      if (refusal?.code !== 'unknown-table') this.guesses.refund(address);
      if (!refusal) this.noteFound(address, code);
      return refusal;
    });
    const underWay = Promise.allSettled([this.guessing.get(address), answer]).then(() => {
      if (this.guessing.get(address) === underWay) this.guessing.delete(address);
    });
    this.guessing.set(address, underWay);
    return answer;
  }
}

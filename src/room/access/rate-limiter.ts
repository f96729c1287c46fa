import type { Clock } from '../../protocol/clock.ts';
import { type Refusal, refuse } from '../../table/refusal.ts';

export interface Rate {
  readonly perSecond: number;
  readonly burst: number;
}

export interface Bucket {
  left: number;
  at: number;
}

/** Past this many keys the oldest is forgotten, which only gives it a fresh allowance. */
const MAX_KEYS = 10_000;

/** One token bucket per key, on an injected clock. */
export class RateLimiter {
  private readonly rate: Rate;
  private readonly clock: Clock;
  private readonly buckets: Map<string, Bucket>;

  constructor(rate: Rate, clock: Clock, buckets = new Map<string, Bucket>()) {
    this.buckets = buckets;
    this.rate = rate;
    this.clock = clock;
  }

  /** Spends `cost` of the key's allowance, or refuses. A large cost may take it below zero. */
  take(key: string, cost = 1): Refusal | undefined {
    const bucket = this.bucketOf(key);
    if (bucket.left < 1)
      return refuse('rate-limited', { retryAfter: Math.ceil((1 - bucket.left) / this.rate.perSecond) });
    bucket.left -= cost;
    return undefined;
  }

  /** Gives back what was taken for a request that turned out not to count. */
  refund(key: string): void {
    this.bucketOf(key).left += 1;
  }

  private bucketOf(key: string): Bucket {
    const { perSecond, burst } = this.rate;
    const now = this.clock.elapsed();
    let bucket = this.buckets.get(key);
    if (!bucket) {
      if (this.buckets.size >= MAX_KEYS) this.buckets.delete(this.buckets.keys().next().value ?? key);
      bucket = { left: burst, at: now };
      this.buckets.set(key, bucket);
    }
    bucket.left = Math.min(burst, bucket.left + ((now - bucket.at) * perSecond) / 1000);
    bucket.at = now;
    return bucket;
  }
}

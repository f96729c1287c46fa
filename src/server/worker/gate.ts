// The one object that knows every address: its openings, its wrong codes, and its share of the day's allowance.
import { DurableObject } from 'cloudflare:workers';
import { type Clock, systemClock } from '../../protocol/clock.ts';
import type { Bucket } from '../../room/access/rate-limiter.ts';
import { type Refusal, refuse } from '../../table/refusal.ts';
import { secureTokens } from '../crypto.ts';
import { type Search, Visitors } from '../visitors.ts';
import { type Bindings, objectNamed } from './bindings.ts';
import { REPORT_SHARE, shareOfDay, sum, type Usage } from './usage.ts';

const DAY_MS = 86_400_000;

/** What an address has done today. */
interface Account {
  readonly spent: Usage;
  /** Each is a deposit, for what that table may have used and not yet reported. */
  readonly tables: readonly string[];
  readonly openings?: Bucket;
  readonly guesses?: Bucket;
}

/** Any of them answers a refusal once the address has spent its share. */
export interface GateCalls {
  countOpening(address: string): Promise<Refusal | undefined>;
  visit(address: string, code: string, find: Search): Promise<Refusal | undefined>;
  /** With a code, the address has found that table. */
  spend(address: string, usage: Usage, code?: string): Promise<Refusal | undefined>;
}

export const gateOf = (env: Bindings): GateCalls => objectNamed<GateCalls>(env, 'GATE', 'gate');

/** The platform evicts it after a few idle seconds, so each call saves what it changed. */
export class Gate extends DurableObject<Bindings> implements GateCalls {
  private readonly clock: Clock;
  private readonly visitors: Visitors;

  constructor(state: DurableObjectState, env: Bindings, clock = systemClock) {
    super(state, env);
    // Its buckets outlive the object, and so cannot count from its start.
    this.clock = { date: clock.date, elapsed: clock.date, after: (...timer) => clock.after(...timer) };
    this.visitors = new Visitors(this.clock);
  }

  async countOpening(address: string): Promise<Refusal | undefined> {
    const key = this.recall(address);
    return this.unlessSpent(key) ?? this.save(key, {}, this.visitors.countOpening(key));
  }

  async visit(address: string, code: string, find: Search): Promise<Refusal | undefined> {
    const key = this.recall(address);
    const spent = this.unlessSpent(key);
    if (spent) return spent;
    const since = this.clock.date();
    const refusal = await this.visitors.visit(key, code, find);
    return this.save(key, { seconds: (this.clock.date() - since) / 1000 }, refusal, refusal ? undefined : code);
  }

  async spend(address: string, usage: Usage, code?: string): Promise<Refusal | undefined> {
    const key = this.recall(address);
    return this.unlessSpent(key) ?? this.save(key, usage, undefined, code) ?? this.unlessSpent(key);
  }

  /** At midnight, when the allowance is renewed, no address is kept. */
  override async alarm(): Promise<void> {
    await this.ctx.storage.deleteAll();
  }

  private get midnight(): number {
    return (Math.floor(this.clock.date() / DAY_MS) + 1) * DAY_MS;
  }

  /** Returns the key of the address's account. It changes each day, and does not show the address. */
  private recall(address: string): string {
    const key = secureTokens.hash(`${this.midnight} ${address}`);
    const account = this.accountOf(key);
    for (const name of ['openings', 'guesses'] as const) {
      const [buckets, saved] = [this.visitors.buckets[name], account[name]];
      if (saved && !buckets.has(key)) buckets.set(key, saved);
    }
    for (const code of account.tables) this.visitors.noteFound(key, code);
    return key;
  }

  private accountOf(key: string): Account {
    return this.ctx.storage.kv.get<Account>(key) ?? { spent: {}, tables: [] };
  }

  private unlessSpent(key: string): Refusal | undefined {
    const { spent, tables } = this.accountOf(key);
    if (shareOfDay(spent) + tables.length * REPORT_SHARE < this.env.VISITOR_SHARE) return undefined;
    return refuse('share-spent', { retryAfter: Math.ceil((this.midnight - this.clock.date()) / 1000) });
  }

  /** The call itself is charged too. */
  private save(key: string, usage: Usage, answer: Refusal | undefined, code?: string): Refusal | undefined {
    const { storage } = this.ctx;
    const { spent, tables } = this.accountOf(key);
    const { openings, guesses } = this.visitors.buckets;
    const isNewDay = storage.kv.get('midnight') !== this.midnight;
    storage.kv.put(key, {
      spent: sum(sum(spent, usage), { requests: 1, rowsWritten: 1, rowsRead: 5 }),
      tables: code === undefined || tables.includes(code) ? tables : [...tables, code],
      openings: openings.get(key),
      guesses: guesses.get(key),
    } satisfies Account);
    if (isNewDay) {
      storage.kv.put('midnight', this.midnight);
      void storage.setAlarm(this.midnight);
    }
    return answer;
  }
}

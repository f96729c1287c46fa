// What is decided from who is asking, before any table is involved.
import { timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import type { Clock } from '../protocol/clock.ts';
import { type Rate, RateLimiter } from '../room/access/rate-limiter.ts';
import { type Refusal, refuse } from '../table/refusal.ts';
import { bearerToken, secureTokens } from './tokens.ts';

export interface RequestGuardOptions {
  /** The origin that players use, when a proxy or a name stands in front. */
  readonly publicUrl?: string;
  /** How many proxies stand in front. With none, forwarded headers are anybody's to forge, and are ignored. */
  readonly trustProxy?: number;
  /** Needed to open a table. */
  readonly key?: string;
  /** Lists every table, and takes their desks. */
  readonly ownerKey?: string;
}

export const TABLES_PER_ADDRESS: Rate = { perSecond: 1, burst: 500 };
export const GUESSES_PER_ADDRESS: Rate = { perSecond: 0.5, burst: 100 };
const MAX_REMEMBERED = 100_000;

/** One subscriber has a whole IPv6 /64, and could otherwise come from a new address each time. */
export function networkOf(address: string): string {
  const plain = address.replace(/^::ffff:(?=\d+\.)/i, '').toLowerCase();
  if (!plain.includes(':')) return plain;
  const [head = [], tail = []] = plain.split('::').map((half) => half.split(':').filter(Boolean));
  const zeros = Array<string>(Math.max(0, 8 - head.length - tail.length)).fill('0');
  return [...head, ...zeros, ...tail].slice(0, 4).join(':');
}

type Search = () => Promise<Refusal | undefined>;

function isKey(token: string, key: string): boolean {
  const digest = (text: string): Buffer => Buffer.from(secureTokens.hash(text));
  return timingSafeEqual(digest(key), digest(token));
}

export class RequestGuard {
  private readonly options: RequestGuardOptions;
  private readonly openings: RateLimiter;
  private readonly guesses: RateLimiter;
  /** The tables that each address has found, so that one guest's wrong guesses do not lock out others on that address. */
  private readonly found = new Set<string>();
  /** By address: resolves once its guesses so far are answered. */
  private readonly guessing = new Map<string, Promise<void>>();

  constructor(options: RequestGuardOptions, clock: Clock) {
    this.options = options;
    this.openings = new RateLimiter(TABLES_PER_ADDRESS, clock);
    this.guesses = new RateLimiter(GUESSES_PER_ADDRESS, clock);
  }

  /** Refuses a request that another site's page made. Programs send no Origin. */
  checkOrigin(request: IncomingMessage): Refusal | undefined {
    const { origin, host } = request.headers;
    if (origin === undefined || origin === this.options.publicUrl) return undefined;
    const ours = [host, this.forwarded(request, 'x-forwarded-host')].map((each) => each?.toLowerCase());
    if (URL.canParse(origin) && ours.includes(new URL(origin).host)) return undefined;
    return refuse('forbidden', { message: 'The request comes from another site. Behind a proxy, set --public-url.' });
  }

  /** Wrong keys count toward the rate too. */
  checkOpening(request: IncomingMessage): Refusal | undefined {
    const { key } = this.options;
    const allowed = !key || isKey(bearerToken(request.headers.authorization), key);
    return (
      this.openings.take(this.addressOf(request)) ??
      (allowed ? undefined : refuse('unauthorized', { message: 'This server needs its key to open a table.' }))
    );
  }

  /** A loopback address proves nothing: a proxy, a tunnel or another user of the computer has one too. */
  checkOwner(request: IncomingMessage): Refusal | undefined {
    if (this.isOwnerKey(bearerToken(request.headers.authorization))) return undefined;
    return refuse('unauthorized', { message: 'The owner’s key is needed: it is in the link that the server prints.' });
  }

  isOwnerKey(token: string): boolean {
    const { ownerKey } = this.options;
    return !!ownerKey && token !== '' && isKey(token, ownerKey);
  }

  /**
   * Lets a request look for a table. Once an address has missed too often, right codes that are new to it are refused
   * too, or the difference would tell it which are right.
   */
  async visit(request: IncomingMessage, code: string, find: Search): Promise<Refusal | undefined> {
    const address = this.addressOf(request);
    const key = `${address} ${code.toUpperCase()}`;
    while (!this.found.has(key)) {
      const tooMany = this.guesses.take(address);
      if (!tooMany) return this.guess(request, code, find);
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

  noteFound(request: IncomingMessage, code: string): void {
    if (this.found.size >= MAX_REMEMBERED) this.found.delete(this.found.values().next().value ?? '');
    this.found.add(`${this.addressOf(request)} ${code.toUpperCase()}`);
  }

  addressOf(request: IncomingMessage): string {
    return networkOf(this.forwarded(request, 'x-forwarded-for') ?? request.socket.remoteAddress ?? '');
  }

  /** It has been paid for already, so that guesses which are sent together are all counted. */
  private guess(request: IncomingMessage, code: string, find: Search): Promise<Refusal | undefined> {
    const address = this.addressOf(request);
    const answer = find().then((refusal) => {
      if (refusal?.code !== 'unknown-table') this.guesses.refund(address);
      if (!refusal) this.noteFound(request, code);
      return refusal;
    });
    const underWay = Promise.allSettled([this.guessing.get(address), answer]).then(() => {
      if (this.guessing.get(address) === underWay) this.guessing.delete(address);
    });
    this.guessing.set(address, underWay);
    return answer;
  }

  /** Counted from the right, where our own proxies wrote. The rest came from the client. */
  private forwarded(request: IncomingMessage, header: string): string | undefined {
    const { trustProxy = 0 } = this.options;
    const values = trustProxy > 0 ? request.headers[header]?.toString().split(',') : undefined;
    return values?.[Math.max(0, values.length - trustProxy)]?.trim().slice(0, 256);
  }
}

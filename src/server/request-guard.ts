// What is decided from who is asking, before any table is involved.
import { timingSafeEqual } from 'node:crypto';
import ipaddr from 'ipaddr.js';
import { type Refusal, refuse } from '../table/refusal.ts';
import { secureTokens } from './crypto.ts';

/** What each platform tells of a request, a socket's handshake included. */
export interface Incoming {
  header(name: string): string | undefined;
  /** The address at the other end of the connection. */
  readonly peer: string;
}

/** Routes are given it as Hono's `env`. */
export type Env = { Bindings: Incoming };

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

/** One subscriber has a whole IPv6 /64, and could otherwise come from a new address each time. */
export function networkOf(address: string): string {
  if (!ipaddr.isValid(address)) return address;
  const parsed = ipaddr.process(address);
  return (parsed.kind() === 'ipv4' ? parsed : ipaddr.IPv6.networkAddressFromCIDR(`${parsed}/64`)).toString();
}

export function tokenOf(request: Incoming): string {
  return /^Bearer +(\S+) *$/i.exec(request.header('authorization') ?? '')?.[1] ?? '';
}

function isKey(token: string, key: string): boolean {
  const digest = (text: string): Buffer => Buffer.from(secureTokens.hash(text));
  return timingSafeEqual(digest(key), digest(token));
}

export class RequestGuard {
  private readonly options: RequestGuardOptions;

  constructor(options: RequestGuardOptions) {
    this.options = options;
  }

  /** Refuses a request that another site's page made. Programs send no Origin. */
  checkOrigin(request: Incoming): Refusal | undefined {
    const [origin, host] = [request.header('origin'), request.header('host')];
    if (origin === undefined || origin === this.options.publicUrl) return undefined;
    const ours = [host, this.forwarded(request, 'x-forwarded-host')].map((each) => each?.toLowerCase());
    if (URL.canParse(origin) && ours.includes(new URL(origin).host)) return undefined;
    return refuse('forbidden', { message: 'The request comes from another site. Behind a proxy, set --public-url.' });
  }

  checkKey(request: Incoming): Refusal | undefined {
    const { key } = this.options;
    if (!key || isKey(tokenOf(request), key)) return undefined;
    return refuse('unauthorized', { message: 'This server needs its key to open a table.' });
  }

  /** A loopback address proves nothing: a proxy, a tunnel or another user of the computer has one too. */
  checkOwner(request: Incoming): Refusal | undefined {
    if (this.isOwnerKey(tokenOf(request))) return undefined;
    return refuse('unauthorized', { message: 'The owner’s key is needed: it is in the link that the server prints.' });
  }

  isOwnerKey(token: string): boolean {
    const { ownerKey } = this.options;
    return !!ownerKey && token !== '' && isKey(token, ownerKey);
  }

  addressOf(request: Incoming): string {
    return networkOf(this.forwarded(request, 'x-forwarded-for') ?? request.peer);
  }

  /** Counted from the right, where our own proxies wrote. The rest came from the client. */
  private forwarded(request: Incoming, header: string): string | undefined {
    const { trustProxy = 0 } = this.options;
    const values = trustProxy > 0 ? request.header(header)?.split(',') : undefined;
    return values?.[Math.max(0, values.length - trustProxy)]?.trim().slice(0, 256);
  }
}

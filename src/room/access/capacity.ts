import { type Refusal, refuse } from '../../table/refusal.ts';
import { limitOf, type Services } from '../services.ts';
import { RateLimiter } from './rate-limiter.ts';
import { type Claim, TABLE_BYTES, type Weight } from './weight.ts';

/** What the tables that one address has put to use may take of a server. */
const ADDRESS_SHARE = 1 / 2;
/** No table is put to use past this part of a limit. The rest lets those in use grow. */
const NEW_TABLES_SHARE = 3 / 4;

const NOTHING: Weight = { bytes: 0, bots: 0 };
const KINDS = [
  ['bytes', 'tablesInMemory', TABLE_BYTES],
  ['bots', 'botsInMemory', 1],
] as const;

function sum(a: Weight, b: Partial<Weight>, sign: 1 | -1 = 1): Weight {
  return { bytes: a.bytes + sign * (b.bytes ?? 0), bots: a.bots + sign * (b.bots ?? 0) };
}

/** Shares a server's memory and processor between its tables. Each counts toward the address that put it to use. */
export class Capacity {
  private readonly services: Services;
  private readonly seatingRate: RateLimiter;
  private readonly serverSeatingRate: RateLimiter;
  private readonly byAddress = new Map<string, Weight>();
  private total = NOTHING;

  constructor(services: Services) {
    this.services = services;
    this.seatingRate = new RateLimiter(limitOf(services, 'botsSeatedPerAddress'), services.clock);
    this.serverSeatingRate = new RateLimiter(limitOf(services, 'botsSeatedPerServer'), services.clock);
  }

  /** The address is absent when the table is in the same page. */
  unlessNewTableFits(weight: Weight, address: string | undefined): Refusal | undefined {
    return this.unlessItFits(weight, address, NEW_TABLES_SHARE);
  }

  /** Seating a hall's bots takes long, even if the table is then refused or deleted. */
  unlessBotsComeTooFast(count: number, address: string | undefined): Refusal | undefined {
    if (count === 0 || address === undefined) return undefined;
    return this.seatingRate.take(address, count) ?? this.serverSeatingRate.take('', count);
  }

  /** It starts empty. */
  claimFor(address: string | undefined): Claim {
    let held: Weight | undefined = NOTHING;
    const set = (weight: Weight): undefined => {
      if (!held) return;
      this.add(sum(weight, held, -1), address);
      held = weight;
    };
    return {
      set,
      grow: (more) =>
        more.bytes || more.bots
          ? (this.unlessItFits(sum(NOTHING, more), address, 1) ?? set(sum(held ?? NOTHING, more)))
          : undefined,
      load: (weight) => this.unlessNewTableFits(sum(weight, held ?? NOTHING, -1), address) ?? set(weight),
      isFull: () => this.unlessItFits({ bytes: 1, bots: 0 }, address, 1) !== undefined,
      release: () => {
        set(NOTHING);
        held = undefined;
      },
    };
  }

  private add(more: Weight, address: string | undefined): void {
    this.total = sum(this.total, more);
    if (address === undefined) return;
    const own = sum(this.byAddress.get(address) ?? NOTHING, more);
    if (own.bytes > 0) this.byAddress.set(address, own);
    else this.byAddress.delete(address);
  }

  private unlessItFits(more: Weight, address: string | undefined, share: number): Refusal | undefined {
    const own = address === undefined ? undefined : (this.byAddress.get(address) ?? NOTHING);
    for (const [kind, name, unit] of KINDS) {
      if (more[kind] <= 0) continue;
      const limit = Math.ceil(limitOf(this.services, name) * share);
      const ownLimit = Math.ceil(limit * ADDRESS_SHARE);
      if (this.total[kind] + more[kind] > limit * unit) return full('This server', kind, limit);
      if (own && own[kind] + more[kind] > ownLimit * unit) return full('This address', kind, ownLimit);
    }
    return undefined;
  }
}

function full(who: string, kind: keyof Weight, limit: number): Refusal {
  const message = `${who} has all the ${kind === 'bots' ? 'bots' : 'tables'} in use that it can: try again later.`;
  return refuse('server-full', { limit, retryAfter: 60, message });
}

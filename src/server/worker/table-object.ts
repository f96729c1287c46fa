// One table on the platform: a House with one room, which sleeps when nobody uses it and is erased in the end.
import { DurableObject } from 'cloudflare:workers';
import type { Hono } from 'hono';
import type { OpenedTable } from '../../protocol/answers.ts';
import { type Cancel, systemClock } from '../../protocol/clock.ts';
import { House } from '../../room/house.ts';
import type { Services } from '../../room/services.ts';
import { type Refusal, refuse } from '../../table/refusal.ts';
import { refusingApp } from '../api.ts';
import { secureTokens, serverRandom } from '../crypto.ts';
import { type Env, RequestGuard, tokenOf } from '../request-guard.ts';
import { type TableAccess, tableRoutes } from '../table-routes.ts';
import type { Search } from '../visitors.ts';
import { type Bindings, incomingOf, refusalForError, report } from './bindings.ts';
import { gateOf } from './gate.ts';
import { Meter } from './meter.ts';
import { ObjectStore } from './object-store.ts';
import { isUpgrade, TableSockets } from './table-sockets.ts';
import { ERASURE_STEP_MS, KEPT_MS, MESSAGE, SLEEP_MS, type Usage } from './usage.ts';

const CHECK_MS = 10_000;
/** A table gets half, as any address does: 100 MB of the platform's 128. */
const LIMITS = { tablesInMemory: 2_000 };

export interface TableCalls {
  open(code: string, body: unknown, address: string): Promise<OpenedTable | Refusal | 'taken'>;
}

/** What lasts from a waking to the next sleep. */
interface Waking {
  readonly house: House;
  /** The addresses that the gate has let in. */
  readonly admitted: Set<string>;
  cancelCheck: Cancel;
  countedAt: number;
  usedAt: number;
  hasWritten: boolean;
}

export class TableObject extends DurableObject<Bindings> implements TableCalls {
  private readonly services: Services;
  private readonly sockets: TableSockets;
  private readonly routes: Hono<Env>;
  private readonly guard = new RequestGuard({});
  private readonly meter = new Meter(
    () => gateOf(this.env),
    (address, refusal) => {
      this.waking?.admitted.delete(address);
      this.sockets.turnAway(refusal, address);
    },
  );
  private waking: Waking | undefined;
  private requestsInHand = 0;
  private erasesAt = 0;

  /** The platform passes two arguments, and a test its own clock or chance. */
  constructor(state: DurableObjectState, env: Bindings, replaced: Partial<Services> = {}) {
    super(state, env);
    const store = new ObjectStore(state.storage, (usage) => this.countStorage(usage));
    const onCroupier = (): void => void this.keep().catch((error: unknown) => report('Storage failed', error));
    this.services = {
      store,
      clock: systemClock,
      random: serverRandom,
      tokens: secureTokens,
      report,
      onCroupier,
      limits: LIMITS,
      ...replaced,
    };
    const access: TableAccess = {
      guard: this.guard,
      house: () => this.wake().house,
      visit: (...visit) => this.visit(...visit),
      isOwner: () => this.sockets.hasSleepingCroupier,
    };
    this.sockets = new TableSockets(state, access, this.services.clock);
    this.routes = refusingApp(report)
      .get('/api/tables/:code/live', (c, next) => {
        if (!isUpgrade(c.req.raw)) return next();
        const [address, feed] = [this.guard.addressOf(c.env), c.req.query('feed') !== undefined];
        return Promise.resolve(
          this.sockets.accept({ code: c.req.param('code'), address, token: tokenOf(c.env).slice(0, 128), feed }),
        );
      })
      .route('/', tableRoutes(access));
  }

  open(code: string, body: unknown, address: string): Promise<OpenedTable | Refusal | 'taken'> {
    this.meter.add({ requests: 1 }, address);
    return this.inHand(() => this.wake().house.openAs(code, body, address));
  }

  override fetch(request: Request): Promise<Response> {
    const incoming = incomingOf(request);
    this.meter.add({ requests: 1 }, this.guard.addressOf(incoming));
    return this.inHand(async () => this.routes.fetch(request, incoming));
  }

  override webSocketMessage(socket: WebSocket, message: string | ArrayBuffer): void {
    this.wake().usedAt = this.services.clock.elapsed();
    this.meter.add(MESSAGE, this.sockets.receive(socket, message));
  }

  override webSocketClose(socket: WebSocket): void {
    this.sockets.drop(socket);
  }

  override webSocketError(socket: WebSocket): void {
    this.sockets.drop(socket);
  }

  override async alarm(): Promise<void> {
    this.sockets.turnAway(refuse('unknown-table'));
    await this.sleep();
    await this.services.store.remove('');
    this.erasesAt = 0;
  }

  private wake(): Waking {
    const { clock } = this.services;
    const now = clock.elapsed();
    this.waking ??= {
      house: new House(this.services),
      admitted: new Set(),
      cancelCheck: clock.after(CHECK_MS, () => this.check()),
      ...{ countedAt: now, usedAt: now, hasWritten: false },
    };
    return this.waking;
  }

  private async sleep(): Promise<void> {
    const { waking } = this;
    if (!waking) return;
    this.countTime(waking);
    this.waking = undefined;
    waking.cancelCheck();
    this.sockets.suspend();
    if (waking.hasWritten) await waking.house.saveTime();
    await waking.house.close();
    await this.meter.report();
  }

  /** A request that leaves no room open, such as a wrong code's, must not keep the object awake. */
  private async inHand<Answer>(serve: () => Promise<Answer>): Promise<Answer> {
    this.wake();
    this.requestsInHand += 1;
    try {
      return await serve();
    } finally {
      this.requestsInHand -= 1;
      if (this.requestsInHand === 0 && this.waking?.house.tablesInMemory === 0) void this.sleep();
    }
  }

  private visit(address: string, code: string, find: Search): Promise<Refusal | undefined> {
    return this.inHand(async () => {
      const waking = this.wake();
      const isKnown = waking.admitted.has(address);
      const refusal = await (isKnown
        ? find()
        : gateOf(this.env).visit(address, code.toUpperCase(), find).catch(refusalForError));
      if (refusal) waking.admitted.delete(address);
      else {
        // The first to be let in wakes the table for everybody.
        if (waking.admitted.size === 0) this.sockets.resume();
        waking.admitted.add(address);
        waking.usedAt = this.services.clock.elapsed();
      }
      return refusal;
    });
  }

  private check(): void {
    const { clock } = this.services;
    const waking = this.wake();
    waking.cancelCheck = clock.after(CHECK_MS, () => this.check());
    this.countTime(waking);
    this.sockets.dropSilent();
    const isUnused = waking.house.tablesInMemory === 0 || clock.elapsed() - waking.usedAt >= SLEEP_MS;
    if (isUnused && this.requestsInHand === 0) void this.sleep();
  }

  private countTime(waking: Waking): void {
    const now = this.services.clock.elapsed();
    this.meter.add({ seconds: (now - waking.countedAt) / 1000 });
    waking.countedAt = now;
  }

  private countStorage(usage: Usage): void {
    if (usage.bytes && this.waking) this.waking.hasWritten = true;
    this.meter.add(usage);
  }

  /** Puts the erasure off, never to less than was promised. */
  private async keep(): Promise<void> {
    const promised = this.services.clock.date() + KEPT_MS;
    this.erasesAt ||= (await this.ctx.storage.getAlarm()) ?? 0;
    if (this.erasesAt >= promised) return;
    this.erasesAt = promised + ERASURE_STEP_MS;
    this.meter.add({ rowsWritten: 1 });
    await this.ctx.storage.setAlarm(this.erasesAt);
  }
}

// Every route, on standard requests. node/ and worker/ each supply a Platform, and carry the sockets.
import { Hono, type MiddlewareHandler } from 'hono';
import type { Admitted, OpenedTable, ServerInfo, TableList } from '../protocol/answers.ts';
import type { Services } from '../room/services.ts';
import { type Refusal, refuse } from '../table/refusal.ts';
import { bodyOf, reply, smallBodies } from './json.ts';
import type { Env, RequestGuard } from './request-guard.ts';

export interface Platform {
  readonly guard: RequestGuard;
  readonly report: Services['report'];
  info(hostname: string): ServerInfo;
  countOpening(address: string): Promise<Refusal | undefined>;
  /** Where every request has a price: counts one that is neither an opening nor a table's. */
  countOther?(address: string): Promise<Refusal | undefined>;
  open(body: unknown, address: string): Promise<OpenedTable | Refusal>;
  /** What the owner's key opens, where there is one. */
  readonly owner?: {
    tables(): Promise<TableList | Refusal>;
    takeDesk(code: string): Promise<Admitted | Refusal>;
  };
  /** The `tableRoutes`, or what leads to them. */
  readonly tables: Hono<Env>;
  readonly pages: Hono;
}

const NOT_FOUND = refuse('not-found');

/** An app that answers with a refusal when it has no route, and when one throws. */
export function refusingApp(report: Services['report']): Hono<Env> {
  return new Hono<Env>({ strict: false })
    .notFound((c) => reply(c, NOT_FOUND))
    .onError((error, c) => {
      report('A request could not be handled', error);
      return reply(c, refuse('internal'));
    });
}

export function api(platform: Platform): Hono<Env> {
  const { guard, owner } = platform;
  const counted: MiddlewareHandler<Env> = async (c, next) => {
    const refusal = await platform.countOther?.(guard.addressOf(c.env));
    return refusal ? reply(c, refusal) : next();
  };
  return refusingApp(platform.report)
    .on(['POST', 'DELETE'], '/api/*', async (c, next) => {
      const foreign = guard.checkOrigin(c.env);
      return foreign ? reply(c, foreign) : next();
    })
    .post('/api/tables', smallBodies, async (c) => {
      const address = guard.addressOf(c.env);
      // Wrong keys count toward the rate too.
      const refusal = (await platform.countOpening(address)) ?? guard.checkKey(c.env);
      return reply(c, refusal ?? (await platform.open(await bodyOf(c), address)), 201);
    })
    .post('/api/tables/:code/desks', counted, async (c) =>
      reply(c, guard.checkOwner(c.env) ?? (await owner?.takeDesk(c.req.param('code'))) ?? NOT_FOUND, 201),
    )
    .route('/', platform.tables)
    .use(counted)
    .get('/healthz', (c) => c.json({ ok: true }))
    .get('/api/server', (c) => reply(c, platform.info(new URL(c.req.url).hostname)))
    .get('/api/tables', async (c) => reply(c, guard.checkOwner(c.env) ?? (await owner?.tables()) ?? NOT_FOUND))
    .all('/api/*', (c) => reply(c, NOT_FOUND))
    .route('/', platform.pages);
}

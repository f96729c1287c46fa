// The routes of one table. They run wherever its House does.
import { type Context, type Handler, Hono } from 'hono';
import type { Cancel, Clock } from '../protocol/clock.ts';
import { MAX_HELD_TOKENS, TOKENS_HEADER } from '../protocol/held-tokens.ts';
import { isJsonObject } from '../protocol/schemas.ts';
import type { House } from '../room/house.ts';
import type { RecordPages } from '../room/storage/archive.ts';
import { isRefusal, type Refusal } from '../table/refusal.ts';
import { bodyOf, reply, smallBodies } from './json.ts';
import { type Env, type RequestGuard, tokenOf } from './request-guard.ts';
import type { Search } from './visitors.ts';

/** A reader that takes nothing for this long is dropped. */
const STALLED_MS = 30_000;

const RECORD_HEADERS = {
  'Content-Type': 'application/json',
  'Cache-Control': 'no-store',
  'X-Content-Type-Options': 'nosniff',
};

/** Reads the log only as fast as the reader takes it. A fault cuts the connection, so a partial record never looks whole. */
function recordResponse({ heading, next }: RecordPages, clock: Clock): Response {
  const encoder = new TextEncoder();
  let opening = `${JSON.stringify(heading).slice(0, -1)},"changes":[`;
  let cancelWatch: Cancel = () => {};

  // Pages are encoded at once, so that those which wait for a slow reader are outside the heap.
  async function pull(stream: ReadableStreamDefaultController<Uint8Array>): Promise<void> {
    cancelWatch();
    const page = await next();
    if (isRefusal(page)) throw new Error(page.message);
    stream.enqueue(encoder.encode(page.length === 0 ? ']}' : opening + JSON.stringify(page).slice(1, -1)));
    opening = ',';
    if (page.length === 0) stream.close();
    else cancelWatch = clock.after(STALLED_MS, () => stream.error(new Error('The reader has stalled.')));
  }

  return new Response(new ReadableStream({ pull, cancel: () => cancelWatch() }), { headers: RECORD_HEADERS });
}

export interface TableAccess {
  readonly guard: RequestGuard;
  house(): House;
  /** Counts the search toward the address's wrong codes. */
  visit(address: string, code: string, find: Search): Promise<Refusal | undefined>;
  /** Whether a private table opens to these tokens although none is its own. */
  isOwner(tokens: readonly string[]): boolean;
}

interface Asked {
  readonly house: House;
  readonly code: string;
  readonly body: unknown;
  readonly token: string;
  readonly address: string;
}

type Answer = (asked: Asked, c: Context<Env>) => Promise<object>;

async function record({ house, code, address }: Asked, { req }: Context<Env>): Promise<object> {
  const pages = await house.recordPages(code, address);
  if (isRefusal(pages)) return pages;
  return req.method === 'HEAD' ? {} : recordResponse(pages, house.services.clock);
}

const ROUTES: [method: string, path: string, status: 200 | 201, answer: Answer][] = [
  ['GET', '', 200, ({ house, code }) => house.view(code)],
  ['DELETE', '', 200, ({ house, code, token }) => house.remove(code, token)],
  ['GET', '/games', 200, ({ house, code }) => house.games(code)],
  ['GET', '/games/:number', 200, ({ house, code }, c) => house.game(code, Number(c.req.param('number')))],
  ['GET', '/record', 200, record],
  ['GET', '/story', 200, ({ house, code, address }) => house.story(code, address)],
  ['POST', '/players', 201, ({ house, code, body, token, address }) => house.join(code, body, token, address)],
  ['POST', '/spectators', 201, ({ house, code, body, token, address }) => house.watch(code, body, address, token)],
  ['POST', '/commands', 200, ({ house, code, body, token, address }) => house.command(code, token, body, address)],
  ['POST', '/tickets', 201, ({ house, code, body, token }) => house.ticket(code, token, body)],
  ['POST', '/claims', 201, ({ house, code, body }) => house.claim(code, body)],
  ['DELETE', '/desks', 200, ({ house, code, token }) => house.unpair(code, token)],
];

export function tableRoutes(access: TableAccess): Hono<Env> {
  function handlerOf(status: 200 | 201, answer: Answer): Handler<Env> {
    return async (c) => {
      const body = await bodyOf(c);
      const [code, token, address] = [c.req.param('code') ?? '', tokenOf(c.env), access.guard.addressOf(c.env)];
      // Any token that the request carries opens a private table, also one that it does not act under.
      const holding = isJsonObject(body) && typeof body.holding === 'string' ? body.holding : '';
      const held = (c.env.header(TOKENS_HEADER) ?? '').split(' ', MAX_HELD_TOKENS);
      const tokens = [token, holding, ...held].filter(Boolean);
      const caller = {
        address,
        tokens,
        // Hardly any request needs to know.
        get isOwner() {
          return access.isOwner(tokens);
        },
      };
      const refusal = await access.visit(address, code, () => access.house().admit(code, caller));
      const answered = refusal ?? (await answer({ house: access.house(), code, body, token, address }, c));
      return answered instanceof Response ? answered : reply(c, answered, status);
    };
  }

  const routes = new Hono<Env>().post('/api/tables/:code/*', smallBodies);
  for (const [method, path, status, answer] of ROUTES)
    routes.on(method, `/api/tables/:code${path}`, handlerOf(status, answer));
  return routes;
}

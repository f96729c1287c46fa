import type { HttpBindings } from '@hono/node-server';
import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import { type Context, type Handler, Hono } from 'hono';
import type { ServerInfo } from '../protocol/answers.ts';
import { MAX_HELD_TOKENS, TOKENS_HEADER } from '../protocol/held-tokens.ts';
import { isJsonObject, parseJson } from '../protocol/schemas.ts';
import type { House } from '../room/house.ts';
import { TableDirectory } from '../room/storage/table-directory.ts';
import { isRefusal, type Refusal, refuse } from '../table/refusal.ts';
import { sendRecord } from './record-stream.ts';
import { reply } from './replies.ts';
import type { RequestGuard } from './request-guard.ts';
import { bearerToken } from './tokens.ts';

export type Env = { Bindings: HttpBindings };

export const MAX_BODY_BYTES = 8 * 1024;

const TOO_LARGE = refuse('too-large', {
  limit: MAX_BODY_BYTES,
  message: `A body has at most ${MAX_BODY_BYTES} bytes.`,
});

/** Read from Node's own stream: Hono's body limit builds a Fetch request for each, which is slow and heavy. */
function bodyOf({ env: { incoming } }: Context<Env>): Promise<{ json: unknown } | Refusal> {
  if (incoming.method !== 'POST') return Promise.resolve({ json: {} });
  return new Promise((resolve) => {
    const chunks: Buffer[] = [];
    let bytes = 0;
    incoming.on('data', (chunk: Buffer) => {
      bytes += chunk.length;
      if (bytes > MAX_BODY_BYTES) resolve(TOO_LARGE);
      else chunks.push(chunk);
    });
    incoming.on('end', () => {
      const text = Buffer.concat(chunks).toString().trim();
      resolve({ json: text === '' ? {} : parseJson(text) });
    });
    incoming.on('error', () => resolve(refuse('invalid')));
  });
}

export function api(house: House, guard: RequestGuard, infoFor: (hostname: string) => ServerInfo): Hono<Env> {
  /** Any token that the request carries opens a private table, also one that it does not act under. */
  function admit({ env: { incoming } }: Context<Env>, code: string, body?: unknown): Promise<Refusal | undefined> {
    const { authorization, [TOKENS_HEADER]: held = '' } = incoming.headers;
    const holding = isJsonObject(body) && typeof body.holding === 'string' ? body.holding : '';
    const tokens = [bearerToken(authorization), holding, ...String(held).split(' ', MAX_HELD_TOKENS)].filter(Boolean);
    const caller = {
      address: guard.addressOf(incoming),
      tokens,
      // Hardly any request needs to know.
      get isOwner() {
        return tokens.some((token) => guard.isOwnerKey(token));
      },
    };
    return guard.visit(incoming, code, () => house.admit(code, caller));
  }

  function atTable(
    status: 200 | 201,
    use: (code: string, body: unknown, token: string, address: string) => Promise<object>,
  ): Handler<Env> {
    return async (c) => {
      const body = await bodyOf(c);
      if (isRefusal(body)) return reply(c, body);
      const [code, token] = [c.req.param('code') ?? '', bearerToken(c.req.header('Authorization'))];
      const address = guard.addressOf(c.env.incoming);
      return reply(c, (await admit(c, code, body.json)) ?? (await use(code, body.json, token, address)), status);
    };
  }

  const openTable: Handler<Env> = async (c) => {
    const body = guard.checkOpening(c.env.incoming) ?? (await bodyOf(c));
    const opened = isRefusal(body) ? body : await house.open(body.json, guard.addressOf(c.env.incoming));
    if (!isRefusal(opened)) guard.noteFound(c.env.incoming, opened.code);
    return reply(c, opened, 201);
  };

  const readRecord: Handler<Env> = async (c) => {
    const { incoming, outgoing } = c.env;
    const code = c.req.param('code') ?? '';
    const record = (await admit(c, code)) ?? (await house.recordPages(code, guard.addressOf(incoming)));
    if (isRefusal(record)) return reply(c, record);
    if (incoming.method === 'HEAD') return reply(c, {});
    await sendRecord(outgoing, record);
    return RESPONSE_ALREADY_SENT;
  };

  const directory = new TableDirectory(house.services);
  const routes = new Hono<Env>();
  routes.on(['POST', 'DELETE'], '*', async (c, next) => {
    const foreign = guard.checkOrigin(c.env.incoming);
    return foreign ? reply(c, foreign) : next();
  });
  routes.get('/server', (c) => reply(c, infoFor(new URL(c.req.url).hostname)));
  routes.post('/tables', openTable);
  routes.get('/tables', async (c) => reply(c, guard.checkOwner(c.env.incoming) ?? (await directory.list())));
  routes.post('/tables/:code/desks', async (c) =>
    reply(c, guard.checkOwner(c.env.incoming) ?? (await house.takeDesk(c.req.param('code'))), 201),
  );

  const AT_TABLE: [method: string, path: string, handler: Handler<Env>][] = [
    ['GET', '', atTable(200, (code) => house.view(code))],
    ['DELETE', '', atTable(200, (code, _, token) => house.remove(code, token))],
    ['GET', '/games', atTable(200, (code) => house.games(code))],
    [
      'GET',
      '/games/:number',
      (c, next) => atTable(200, (code) => house.game(code, Number(c.req.param('number'))))(c, next),
    ],
    ['GET', '/record', readRecord],
    ['GET', '/story', atTable(200, (code, _body, _token, address) => house.story(code, address))],
    ['POST', '/players', atTable(201, (code, body, token, address) => house.join(code, body, token, address))],
    ['POST', '/spectators', atTable(201, (code, body, token, address) => house.watch(code, body, address, token))],
    ['POST', '/commands', atTable(200, (code, body, token, address) => house.command(code, token, body, address))],
    ['POST', '/tickets', atTable(201, (code, body, token) => house.ticket(code, token, body))],
    ['POST', '/claims', atTable(201, (code, body) => house.claim(code, body))],
    ['DELETE', '/desks', atTable(200, (code, _, token) => house.unpair(code, token))],
  ];
  for (const [method, path, handler] of AT_TABLE) routes.on(method, `/tables/:code${path}`, handler);
  return routes.all('*', (c) => reply(c, refuse('not-found')));
}

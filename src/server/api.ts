import type { HttpBindings } from '@hono/node-server';
import { type Context, Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import type { ServerInfo } from '../protocol/answers.ts';
import { parseJson } from '../protocol/schemas.ts';
import type { House } from '../room/house.ts';
import { refuse } from '../table/refusal.ts';
import { reply } from './replies.ts';
import { bearerToken } from './tokens.ts';

export type Env = { Bindings: HttpBindings };

export const MAX_BODY_BYTES = 8 * 1024;

async function bodyOf(context: Context): Promise<unknown> {
  const text = await context.req.text();
  return text.trim() === '' ? {} : parseJson(text);
}

function tokenOf(context: Context): string {
  return bearerToken(context.req.header('Authorization'));
}

export function api(house: House, infoFor: (hostname: string) => ServerInfo): Hono<Env> {
  const tooLarge = refuse('too-large', { limit: MAX_BODY_BYTES });
  return new Hono<Env>()
    .use(bodyLimit({ maxSize: MAX_BODY_BYTES, onError: (c) => reply(c, tooLarge) }))
    .get('/server', (c) => reply(c, infoFor(new URL(c.req.url).hostname)))
    .post('/tables', async (c) => reply(c, await house.open(await bodyOf(c)), 201))
    .get('/tables/:code', async (c) => reply(c, await house.view(c.req.param('code'))))
    .delete('/tables/:code', async (c) => reply(c, await house.remove(c.req.param('code'), tokenOf(c))))
    .get('/tables/:code/record', async (c) => reply(c, await house.record(c.req.param('code'))))
    .get('/tables/:code/story', async (c) => reply(c, await house.story(c.req.param('code'))))
    .post('/tables/:code/players', async (c) =>
      reply(c, await house.join(c.req.param('code'), await bodyOf(c), tokenOf(c)), 201),
    )
    .post('/tables/:code/spectators', async (c) =>
      reply(c, await house.watch(c.req.param('code'), await bodyOf(c)), 201),
    )
    .post('/tables/:code/commands', async (c) =>
      reply(c, await house.command(c.req.param('code'), tokenOf(c), await bodyOf(c))),
    )
    .post('/tables/:code/tickets', async (c) =>
      reply(c, await house.ticket(c.req.param('code'), tokenOf(c), await bodyOf(c)), 201),
    )
    .post('/tables/:code/claims', async (c) => reply(c, await house.claim(c.req.param('code'), await bodyOf(c)), 201))
    .all('*', (c) => reply(c, refuse('not-found')));
}

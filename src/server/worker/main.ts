// The hosted edition's Worker. It keeps nothing: a table's requests go to its object, and the others past the gate.
import { type Context, Hono } from 'hono';
import type { OpenedTable } from '../../protocol/answers.ts';
import { checkOpening } from '../../protocol/schemas.ts';
import { isCode, newCode } from '../../room/codes.ts';
import { isRefusal, type Refusal } from '../../table/refusal.ts';
import { api } from '../api.ts';
import { serverRandom } from '../crypto.ts';
import { reply } from '../json.ts';
import { pages } from '../pages.ts';
import { type Env, RequestGuard } from '../request-guard.ts';
import { type Bindings, incomingOf, objectNamed, refusalForError, report } from './bindings.ts';
import { gateOf } from './gate.ts';
import type { TableCalls } from './table-object.ts';
import { isUpgrade, turnAway } from './table-sockets.ts';
import { KEPT_MS } from './usage.ts';

export { Gate } from './gate.ts';
export { TableObject } from './table-object.ts';

/** Strangers can try codes here, so they are longer than a laptop's. */
const CODE_LETTERS = 6;

/** All that is no code goes to one object, which counts it as a wrong one. */
function tableOf(env: Bindings, typed: string): TableCalls & Fetcher {
  const code = typed.toUpperCase();
  return objectNamed<TableCalls>(env, 'TABLES', isCode(code) ? code : '');
}

async function open(env: Bindings, body: unknown, address: string): Promise<OpenedTable | Refusal> {
  const opening = checkOpening(body);
  if (isRefusal(opening)) return opening;
  for (let attempt = 0; ; attempt += 1) {
    const code = newCode(attempt, serverRandom, CODE_LETTERS);
    const opened =
      (await gateOf(env).spend(address, { bots: opening.bots }, code)) ??
      (await tableOf(env, code).open(code, body, address));
    if (opened !== 'taken') return opened;
  }
}

function refused(c: Context<Env>, refusal: Refusal): Response {
  if (!isUpgrade(c.req.raw)) return reply(c, refusal);
  const { 0: webSocket, 1: socket } = new WebSocketPair();
  socket.accept();
  turnAway(socket, refusal);
  return new Response(null, { status: 101, webSocket });
}

function appOf(env: Bindings): Hono<Env> {
  const guard = new RequestGuard({ key: env.ROULETTE_KEY });
  const tables = new Hono<Env>().all('/api/tables/:code/*', (c) => {
    const foreign = isUpgrade(c.req.raw) && guard.checkOrigin(c.env);
    if (foreign) return reply(c, foreign);
    return tableOf(env, c.req.param('code'))
      .fetch(c.req.raw)
      .catch((error: unknown) => refused(c, refusalForError(error)));
  });
  // The platform serves the files, and a browser's visits to a page, without calling the Worker.
  const document = new Hono().get('*', ({ req }) =>
    env.ASSETS.fetch(new Request(new URL('/index.html', req.url), req.raw)),
  );
  return api({
    ...{ guard, report, tables, pages: pages(new Hono(), document) },
    info: () => ({ addresses: [], erasesAt: Date.now() + KEPT_MS }),
    countOpening: (address) => gateOf(env).countOpening(address).catch(refusalForError),
    open: (body, address) => open(env, body, address).catch(refusalForError),
    countOther: (address) => gateOf(env).spend(address, {}).catch(refusalForError),
  });
}

let app: Hono<Env> | undefined;

export default {
  fetch(request, env) {
    app ??= appOf(env);
    return app.fetch(request, incomingOf(request));
  },
} satisfies ExportedHandler<Bindings>;

import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { Hono } from 'hono';
import type { ServerInfo } from '../protocol/answers.ts';
import type { House } from '../room/house.ts';
import { refuse } from '../table/refusal.ts';
import { isLoopback, joinOrigins } from './addresses.ts';
import { api, type Env } from './api.ts';
import { type BackupSource, backupRoute } from './backup.ts';
import { pages } from './pages.ts';
import { reply } from './replies.ts';
import { RequestGuard, type RequestGuardOptions } from './request-guard.ts';
import { serveSockets } from './sockets.ts';
import { RequestWithLiveUpgrade } from './upgrades.ts';

export interface ServerOptions extends RequestGuardOptions {
  readonly port: number;
  /** Every interface when absent. */
  readonly host?: string;
  /** The folder of the built screens. */
  readonly webRoot: string;
  /** Absent when the database has its own way to be backed up. */
  readonly backup?: BackupSource;
}

export interface RunningServer {
  readonly port: number;
  /** Answers the requests in hand, then stops. The store is left open. */
  close(): Promise<void>;
}

/** How long a slow client may hold up a stop. */
const GOODBYE_MS = 1_000;

/** Idle connections outlast a proxy's 60 s, so that the server never closes one that the proxy is about to use. */
const TIMEOUTS = { headersTimeout: 20_000, requestTimeout: 30_000, keepAliveTimeout: 65_000 };

export async function startServer(house: House, options: ServerOptions): Promise<RunningServer> {
  const port = (): number => (server.address() as AddressInfo).port;

  function infoFor(hostname: string): ServerInfo {
    if (options.publicUrl) return { addresses: [options.publicUrl] };
    // Only the organiser's own browser needs the computer's addresses: anybody else has already found one.
    return { addresses: isLoopback(hostname) ? joinOrigins(options.host, port()) : [] };
  }

  const guard = new RequestGuard(options, house.services.clock);
  const app = new Hono<Env>({ strict: false });
  if (options.backup) app.get('/api/backup', backupRoute(options.backup, guard, house.services.report));
  app
    .get('/healthz', (c) => c.json({ ok: true }))
    .route('/api', api(house, guard, infoFor))
    .route('/', pages(options.webRoot))
    .notFound((c) => reply(c, refuse('not-found')))
    .onError((error, c) => {
      house.services.report('A request could not be handled', error);
      return reply(c, refuse('internal'));
    });

  const server = createServer({ ...TIMEOUTS, IncomingMessage: RequestWithLiveUpgrade }, getRequestListener(app.fetch));
  await once(server.listen(options.port, options.host), 'listening');
  const dropSockets = serveSockets(server, house, guard);

  return {
    port: port(),
    async close() {
      const closed = new Promise((resolve) => server.close(resolve));
      await house.close();
      const cutShort = setTimeout(() => {
        dropSockets();
        server.closeAllConnections();
      }, GOODBYE_MS);
      await closed;
      clearTimeout(cutShort);
      dropSockets();
    },
  };
}

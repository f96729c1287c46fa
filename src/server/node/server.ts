import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { dirname } from 'node:path';
import { getRequestListener } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { etag } from 'hono/etag';
import { chooseLanguage } from '../../locales/choose.ts';
import { LOCALES } from '../../locales/locale.ts';
import type { ServerInfo } from '../../protocol/answers.ts';
import type { House } from '../../room/house.ts';
import { TableDirectory } from '../../room/storage/table-directory.ts';
import { isRefusal } from '../../table/refusal.ts';
import { api } from '../api.ts';
import { ASSET_HEADERS, ONE_FILE_HEADERS, pages, withHeaders } from '../pages.ts';
import { RequestGuard, type RequestGuardOptions } from '../request-guard.ts';
import { tableRoutes } from '../table-routes.ts';
import { Visitors } from '../visitors.ts';
import { isLoopback, joinOrigins } from './addresses.ts';
import { type BackupSource, backupRoute } from './backup.ts';
import { incomingOf, RequestWithLiveUpgrade } from './requests.ts';
import { serveSockets } from './sockets.ts';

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

  const { clock, report } = house.services;
  const guard = new RequestGuard(options);
  const visitors = new Visitors(clock);
  const directory = new TableDirectory(house.services);
  const tables = tableRoutes({
    guard,
    house: () => house,
    visit: (...visit) => visitors.visit(...visit),
    isOwner: (tokens) => tokens.some((token) => guard.isOwnerKey(token)),
  });
  if (options.backup) tables.get('/api/backup', backupRoute(options.backup, guard, report));
  const app = api({
    ...{ guard, report, tables, info: infoFor, pages: pagesIn(options.webRoot) },
    owner: { tables: () => directory.list(), takeDesk: (code) => house.takeDesk(code) },
    countOpening: async (address) => visitors.countOpening(address),
    async open(body, address) {
      const opened = await house.open(body, address);
      if (!isRefusal(opened)) visitors.noteFound(address, opened.code);
      return opened;
    },
  });

  const listener = getRequestListener((request, { incoming }) => app.fetch(request, incomingOf(incoming)));
  const server = createServer({ ...TIMEOUTS, IncomingMessage: RequestWithLiveUpgrade }, listener);
  await once(server.listen(options.port, options.host), 'listening');
  const dropSockets = serveSockets(server, house, guard, visitors);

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

function pagesIn(root: string): Hono {
  const files = new Hono()
    .get('/assets/*', withHeaders(ASSET_HEADERS), serveStatic({ root, precompressed: true }))
    .get('/roulette.html', withHeaders(ONE_FILE_HEADERS), serveStatic({ root: dirname(root), path: 'roulette.html' }));
  // Languages differ only by the words that the document asks for early.
  const document = new Hono().get('*', etag(), (context, next) => {
    const language = chooseLanguage(context.req.header('Accept-Language')?.split(',') ?? [], Object.keys(LOCALES));
    context.header('Vary', 'Accept-Language');
    return serveStatic({ root, path: `${language}.html`, precompressed: true })(context, next);
  });
  return pages(files, document);
}

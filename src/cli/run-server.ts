import { fileURLToPath } from 'node:url';
import { getHeapStatistics } from 'node:v8';
import { pino } from 'pino';
import { type Clock, systemClock } from '../protocol/clock.ts';
import { LIMITS } from '../room/access/limits.ts';
import { TABLE_BYTES } from '../room/access/weight.ts';
import { House } from '../room/house.ts';
import type { Services } from '../room/services.ts';
import { expireTables } from '../room/storage/expiry.ts';
import { secureTokens, serverRandom } from '../server/crypto.ts';
import { isWildcard, joinOrigins, originOf } from '../server/node/addresses.ts';
import type { ServerOptions } from '../server/node/server.ts';
import { keepAwake } from './keep-awake.ts';
import { listen } from './listen.ts';
import { openStore, type StoreOptions } from './open-store.ts';
import { noteAddress, ownerKeyOf, ownerLink } from './owner.ts';
import { alreadyOpen, welcome } from './welcome.ts';

/** A timer of no delay would still wait a millisecond or two, and every acknowledgement is behind one. */
const serverClock: Clock = {
  ...systemClock,
  after(delayMs, callback) {
    if (delayMs > 0) return systemClock.after(delayMs, callback);
    const immediate = setImmediate(callback);
    return () => clearImmediate(immediate);
  },
};

/** The rest is for the program, the requests in hand, and the collector's own spaces. */
const TABLES_SHARE = 1 / 2;

/** On a small heap, the server refuses more tables rather than run out of memory. */
function tablesThatFit(): number {
  const bytes = getHeapStatistics().heap_size_limit * TABLES_SHARE;
  return Math.min(LIMITS.tablesInMemory, Math.floor(bytes / TABLE_BYTES));
}

export interface ServeOptions extends Omit<ServerOptions, 'webRoot' | 'ownerKey' | 'backup'>, StoreOptions {
  readonly expireDays?: number;
  readonly open: boolean;
  /** False when the port is only the default. */
  readonly portIsChosen: boolean;
}

/** A database that never answers must not block a stop. Nothing is lost: what it has not saved was not acknowledged. */
const STOP_WITHIN_MS = 5_000;

async function openBrowser(url: string): Promise<void> {
  const { default: open } = await import('open');
  // The address is printed, so a computer with no browser loses nothing.
  await open(url).then(
    (browser) => browser.on('error', () => {}),
    () => {},
  );
}

export async function runServer(options: ServeOptions): Promise<void> {
  // The log may be on the very disk that is full, and losing a line must not stop the game.
  process.stderr.on('error', () => {});
  const log = pino({ base: null }, process.stderr);
  const report: Services['report'] = (problem, err, table) => log.error({ err, table }, problem);
  const opened = await openStore(options, report);
  if ('runningAt' in opened) {
    console.log(alreadyOpen(opened.runningAt));
    if (options.open) await openBrowser(opened.runningAt);
    return;
  }
  const { store, peers, folder, backup } = opened;
  const ownerKey = folder && (await ownerKeyOf(folder));
  const house = new House({
    store,
    peers,
    clock: serverClock,
    random: serverRandom,
    tokens: secureTokens,
    limits: { tablesInMemory: tablesThatFit() },
    report,
  });
  const webRoot = fileURLToPath(new URL('../web', import.meta.url));
  // Behind a public address, a proxy expects this very port.
  const orNext = !options.portIsChosen && !options.publicUrl;
  const server = await listen(house, { ...options, ownerKey, webRoot, backup }, orNext).catch(
    async (error: unknown) => {
      await store.close();
      throw error;
    },
  );

  const stopped = new Promise((stop) => process.on('SIGINT', stop).on('SIGTERM', stop));

  keepAwake();

  const here = originOf(isWildcard(options.host) ? 'localhost' : options.host, server.port);
  if (folder) await noteAddress(folder, here);
  const link = ownerLink(here, ownerKey);
  const origins = options.publicUrl ? [options.publicUrl] : joinOrigins(options.host, server.port);
  console.log(welcome(link, origins, folder ?? 'PostgreSQL'));
  if (options.open) void openBrowser(link);

  const stopExpiring = options.expireDays === undefined ? undefined : expireTables(house, options.expireDays);

  await stopped;
  setTimeout(() => {
    log.warn('The database did not answer in time, so the server stops without it');
    process.exit(0);
  }, STOP_WITHIN_MS).unref();
  stopExpiring?.();
  await server.close();
  await store.close();
}

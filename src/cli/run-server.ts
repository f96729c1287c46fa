import { fileURLToPath } from 'node:url';
import { pino } from 'pino';
import { expireTables } from '../room/expiry.ts';
import { House } from '../room/house.ts';
import type { Services } from '../room/services.ts';
import { isWildcard, joinOrigins, originOf } from '../server/addresses.ts';
import { serverClock } from '../server/clock.ts';
import { serverRandom } from '../server/random.ts';
import { type RunningServer, type ServerOptions, startServer } from '../server/server.ts';
import { secureTokens } from '../server/tokens.ts';
import { keepHeapSmall } from './heap.ts';
import { catalogue } from './language.ts';
import { openStore, type StoreOptions } from './open-store.ts';
import { Stop } from './terminal.ts';
import { welcome } from './welcome.ts';

export interface ServeOptions extends Omit<ServerOptions, 'webRoot'>, StoreOptions {
  readonly expireDays?: number;
  readonly open: boolean;
}

const words = catalogue(
  {
    busy: (port: number) =>
      `Le port ${port} est déjà utilisé : fermez l’autre programme, ou ajoutez --port ${port + 1}.`,
    cannotListen: (where: string, code: string) =>
      `Impossible d’écouter sur ${where} (${code}) : vérifiez --host et --port.`,
  },
  {
    busy: (port) => `Port ${port} is already in use: close the other program, or add --port ${port + 1}.`,
    cannotListen: (where, code) => `Cannot listen on ${where} (${code}): check --host and --port.`,
  },
);

async function listen(house: House, options: ServeOptions): Promise<RunningServer> {
  try {
    return await startServer(house, { ...options, webRoot: fileURLToPath(new URL('../web', import.meta.url)) });
  } catch (error) {
    await house.services.store.close();
    const { code = 'error' } = error as NodeJS.ErrnoException;
    const where = `${options.host ?? '*'}:${options.port}`;
    throw new Stop(1, code === 'EADDRINUSE' ? words.busy(options.port) : words.cannotListen(where, code));
  }
}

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
  const { store, peers, place } = await openStore(options, report);
  const house = new House({
    store,
    peers,
    clock: serverClock,
    random: serverRandom,
    tokens: secureTokens,
    report,
  });
  const server = await listen(house, options);

  keepHeapSmall();
  const stopped = new Promise((stop) => process.on('SIGINT', stop).on('SIGTERM', stop));

  const here = originOf(isWildcard(options.host) ? 'localhost' : options.host, server.port);
  console.log(welcome(here, options.publicUrl ? [options.publicUrl] : joinOrigins(options.host, server.port), place));
  if (options.open) void openBrowser(here);

  const stopExpiring = options.expireDays === undefined ? undefined : expireTables(house, options.expireDays);

  await stopped;
  stopExpiring?.();
  await server.close();
  await store.close();
}

import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import envPaths from 'env-paths';
import { pino } from 'pino';
import { systemClock } from '../protocol/clock.ts';
import { expireTables } from '../room/expiry.ts';
import { House } from '../room/house.ts';
import type { Store } from '../room/store.ts';
import { isWildcard, joinOrigins, originOf } from '../server/addresses.ts';
import { serverRandom } from '../server/random.ts';
import { type RunningServer, type ServerOptions, startServer } from '../server/server.ts';
import { secureTokens } from '../server/tokens.ts';
import { SqliteStore } from '../store/sqlite-store.ts';
import { StoreError } from '../store/store-error.ts';
import { catalogue } from './language.ts';
import { Stop } from './terminal.ts';
import { welcome } from './welcome.ts';

export interface ServeOptions extends Omit<ServerOptions, 'webRoot'> {
  readonly data?: string;
  readonly expireDays?: number;
  readonly open: boolean;
}

const words = catalogue(
  {
    busy: (port: number) =>
      `Le port ${port} est déjà utilisé : fermez l’autre programme, ou ajoutez --port ${port + 1}.`,
    cannotListen: (where: string, code: string) =>
      `Impossible d’écouter sur ${where} (${code}) : vérifiez --host et --port.`,
    unwritable: (place: string) => `Impossible d’écrire dans le dossier ${place} : choisissez-en un autre avec --data.`,
    'in-use': (place: string) =>
      `Un autre serveur utilise déjà le dossier ${place} : arrêtez-le, ou changez de dossier avec --data.`,
    damaged: (place: string) =>
      `La base ${place} est endommagée, et reste intacte : restaurez une copie, ou changez de dossier avec --data.`,
    newer: (place: string) =>
      `La base ${place} vient d’une version plus récente, et reste intacte : mettez La Roulette à jour.`,
  },
  {
    busy: (port) => `Port ${port} is already in use: close the other program, or add --port ${port + 1}.`,
    cannotListen: (where, code) => `Cannot listen on ${where} (${code}): check --host and --port.`,
    unwritable: (place) => `Cannot write in the folder ${place}: choose another with --data.`,
    'in-use': (place) => `Another server is already using the folder ${place}: stop it, or choose another with --data.`,
    damaged: (place) =>
      `The database ${place} is damaged, and is left untouched: restore a copy, or choose another folder with --data.`,
    newer: (place) => `The database ${place} comes from a newer version, and is left untouched: update La Roulette.`,
  },
);

function openStore(folder: string): Store {
  try {
    return new SqliteStore(folder);
  } catch (error) {
    throw error instanceof StoreError ? new Stop(1, words[error.problem](error.place)) : error;
  }
}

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
  const folder = resolve(options.data ?? envPaths('la-roulette', { suffix: '' }).data);
  const store = openStore(folder);
  // The log may be on the very disk that is full, and losing a line must not stop the game.
  process.stderr.on('error', () => {});
  const log = pino({ base: null }, process.stderr);
  const house = new House({
    store,
    clock: systemClock,
    random: serverRandom,
    tokens: secureTokens,
    report: (problem, err, table) => log.error({ err, table }, problem),
  });
  const server = await listen(house, options);

  const stopped = new Promise((stop) => process.on('SIGINT', stop).on('SIGTERM', stop));

  const here = originOf(isWildcard(options.host) ? 'localhost' : options.host, server.port);
  console.log(welcome(here, options.publicUrl ? [options.publicUrl] : joinOrigins(options.host, server.port), folder));
  if (options.open) void openBrowser(here);

  const stopExpiring = options.expireDays === undefined ? undefined : expireTables(house, options.expireDays);

  await stopped;
  stopExpiring?.();
  await server.close();
  await store.close();
}

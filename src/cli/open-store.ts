import { resolve } from 'node:path';
import envPaths from 'env-paths';
import type { Services } from '../room/services.ts';
import type { ServerOptions } from '../server/node/server.ts';
import { StoreError } from '../store/store-error.ts';
import { cliWords } from './language.ts';
import { findRunningServer, ownerLink } from './owner.ts';
import { Stop } from './terminal.ts';

export interface StoreOptions {
  readonly data?: string;
  readonly database?: string;
}

type Opened = Pick<Services, 'store' | 'peers'> & Pick<ServerOptions, 'backup'> & { readonly folder?: string };

export function dataFolder(data: string | undefined): string {
  return resolve(data ?? envPaths('la-roulette', { suffix: '' }).data);
}

/** Each driver is loaded only when it is used, since it stays in memory. */
async function open({ data, database }: StoreOptions, report: Services['report']): Promise<Opened> {
  if (database) {
    const store = await (await import('../store/postgres-store.ts')).PostgresStore.open(database, report);
    return { store, peers: store.peers };
  }
  const folder = dataFolder(data);
  const store = new (await import('../store/sqlite-store.ts')).SqliteStore(folder);
  return { store, folder, backup: () => store.everyRow() };
}

/** Answers with the link to another server instead, if one is already serving the folder. */
export function openStore(options: StoreOptions, report: Services['report']): Promise<Opened | { runningAt: string }> {
  return open(options, report).catch(async (error: unknown) => {
    if (!(error instanceof StoreError)) throw error;
    const running = error.problem === 'in-use' && (await findRunningServer(error.place));
    if (running) return { runningAt: ownerLink(running.origin, running.key) };
    throw stopFor(error);
  });
}

/** Says why a store cannot be used, and what to do about it. */
export function stopFor(error: StoreError): Stop {
  const cause = error.cause as NodeJS.ErrnoException | undefined;
  return new Stop(
    1,
    cliWords.storeProblems[error.problem](error.place, cause?.message.split('\n')[0] || cause?.code || ''),
  );
}

import { resolve } from 'node:path';
import envPaths from 'env-paths';
import type { Services } from '../room/services.ts';
import { StoreError } from '../store/store-error.ts';
import { catalogue } from './language.ts';
import { findRunningServer } from './owner.ts';
import { Stop } from './terminal.ts';

export interface StoreOptions {
  readonly data?: string;
  readonly database?: string;
}

const words = catalogue(
  {
    unwritable: (place: string) => `Impossible d’écrire dans le dossier ${place} : choisissez-en un autre avec --data.`,
    'in-use': (place: string) =>
      `Un autre serveur utilise déjà le dossier ${place} : arrêtez-le, ou changez de dossier avec --data.`,
    damaged: (place: string) =>
      `La base ${place} est endommagée, et reste intacte : restaurez une copie, ou changez de dossier avec --data.`,
    newer: (place: string) =>
      `La base ${place} vient d’une version plus récente, et reste intacte : mettez La Roulette à jour.`,
    unreachable: (place: string, cause: string) =>
      `Impossible d’utiliser la base ${place} (${cause}) : vérifiez --database.`,
    'no-driver': (node: string, cause: string) =>
      `${node} n’a pas SQLite, et libsql ne se charge pas (${cause}) : installez Node.js 22.13 ou plus.`,
  },
  {
    unwritable: (place) => `Cannot write in the folder ${place}: choose another with --data.`,
    'in-use': (place) => `Another server is already using the folder ${place}: stop it, or choose another with --data.`,
    damaged: (place) =>
      `The database ${place} is damaged, and is left untouched: restore a copy, or choose another folder with --data.`,
    newer: (place) => `The database ${place} comes from a newer version, and is left untouched: update La Roulette.`,
    unreachable: (place, cause) => `Cannot use the database ${place} (${cause}): check --database.`,
    'no-driver': (node, cause) =>
      `${node} has no SQLite, and libsql does not load (${cause}): install Node.js 22.13 or later.`,
  },
);

type Opened = Pick<Services, 'store' | 'peers'> & { readonly folder?: string };

/** Each driver is loaded only when it is used, since it stays in memory. */
async function open({ data, database }: StoreOptions, report: Services['report']): Promise<Opened> {
  if (database) {
    const store = await (await import('../store/postgres-store.ts')).PostgresStore.open(database, report);
    return { store, peers: store.peers };
  }
  const folder = resolve(data ?? envPaths('la-roulette', { suffix: '' }).data);
  return { store: new (await import('../store/sqlite-store.ts')).SqliteStore(folder), folder };
}

/** Answers with the link to another server instead, if one is already serving the folder. */
export function openStore(options: StoreOptions, report: Services['report']): Promise<Opened | { runningAt: string }> {
  return open(options, report).catch(async (error: unknown) => {
    if (!(error instanceof StoreError)) throw error;
    const runningAt = error.problem === 'in-use' && (await findRunningServer(error.place));
    if (runningAt) return { runningAt };
    const cause = error.cause as NodeJS.ErrnoException | undefined;
    throw new Stop(1, words[error.problem](error.place, cause?.message.split('\n')[0] || cause?.code || ''));
  });
}

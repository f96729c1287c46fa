// Says why a store cannot be used, and what to do about it.
import type { StoreError, StoreProblem } from '../store/store-error.ts';
import { catalogue } from './language.ts';
import { Stop } from './terminal.ts';

const words = catalogue<Record<StoreProblem, (place: string, cause: string) => string>>(
  {
    unwritable: (place) => `Impossible d’écrire dans le dossier ${place} : choisissez-en un autre avec --data.`,
    'disk-full': (place) => `Le disque du dossier ${place} est plein : libérez de la place, puis recommencez.`,
    'disk-failing': (place) =>
      `Le disque du dossier ${place} est plein ou en panne : libérez de la place, ou changez de disque.`,
    'in-use': (place) =>
      `Un autre serveur utilise déjà le dossier ${place} : arrêtez-le, ou changez de dossier avec --data.`,
    damaged: (place) =>
      `La base ${place} est endommagée, et reste intacte : restaurez une sauvegarde avec « roulette restore », ou changez de dossier avec --data.`,
    newer: (place) =>
      `La base ${place} vient d’une version plus récente, et reste intacte : mettez La Roulette à jour.`,
    unreachable: (place, cause) => `Impossible d’utiliser la base ${place} (${cause}) : vérifiez --database.`,
    untrusted: (place, cause) =>
      `Le certificat de la base ${place} n’est pas reconnu (${cause}) : dans son adresse, mettez sslmode=verify-full&sslrootcert=FICHIER pour vous y fier, ou sslmode=no-verify pour chiffrer sans le vérifier.`,
    'not-utf8': (place, encoding) =>
      `La base ${place} est en ${encoding}, et reste intacte : il faut de l’UTF-8. Créez-en une avec « createdb -E UTF8 -T template0 » ; pg_dump et pg_restore y copient vos parties.`,
    'no-driver': (node, cause) =>
      `${node} n’a pas SQLite, et libsql ne se charge pas (${cause}) : installez Node.js 22.13 ou plus.`,
  },
  {
    unwritable: (place) => `Cannot write in the folder ${place}: choose another with --data.`,
    'disk-full': (place) => `The disk is full, in the folder ${place}: free some space, then try again.`,
    'disk-failing': (place) => `The disk is full or failing, in the folder ${place}: free some space, or use another.`,
    'in-use': (place) => `Another server is already using the folder ${place}: stop it, or choose another with --data.`,
    damaged: (place) =>
      `The database ${place} is damaged, and is left untouched: restore a backup with "roulette restore", or choose another folder with --data.`,
    newer: (place) => `The database ${place} comes from a newer version, and is left untouched: update La Roulette.`,
    unreachable: (place, cause) => `Cannot use the database ${place} (${cause}): check --database.`,
    untrusted: (place, cause) =>
      `The certificate of the database ${place} is not trusted (${cause}): in its address, put sslmode=verify-full&sslrootcert=FILE to trust it, or sslmode=no-verify to encrypt without checking it.`,
    'not-utf8': (place, encoding) =>
      `The database ${place} is in ${encoding}, and is left untouched: it must be in UTF-8. Create one with "createdb -E UTF8 -T template0"; pg_dump and pg_restore copy your games to it.`,
    'no-driver': (node, cause) =>
      `${node} has no SQLite, and libsql does not load (${cause}): install Node.js 22.13 or later.`,
  },
);

export function stopFor(error: StoreError): Stop {
  const cause = error.cause as NodeJS.ErrnoException | undefined;
  return new Stop(1, words[error.problem](error.place, cause?.message.split('\n')[0] || cause?.code || ''));
}

import type { storeProblems as french } from '../../fr/cli/store-problems.ts';

export const storeProblems: typeof french = {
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
};

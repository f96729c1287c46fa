import type * as french from '../../fr/cli/serve.ts';

export const serve: typeof french.serve = {
  summary: 'serve the game on the local network (the default command)',
  port: 'the port, or 0 for any free one (without this option, the next if it is taken)',
  host: 'the address to listen on (all by default)',
  data: 'the folder for saved games (your data folder by default)',
  database: 'a postgres://… database, which several servers can share (replaces --data)',
  notPostgres: '--database and DATABASE_URL take a postgres://… address.',
  publicUrl: 'the address to put in QR codes',
  trustProxy: 'how many proxies to believe X-Forwarded headers from',
  key: 'the key needed to open a table',
  notAKey: '--key and ROULETTE_KEY take at most 128 ASCII characters, with no space.',
  expireDays: 'delete tables unchanged for N days (never by default)',
  noOpen: 'do not open the browser',
  notAnOrigin: 'It must be an address with no path, such as https://roulette.example.org.',
};

export const listen: typeof french.listen = {
  busy: (port, other) => `Port ${port} is already in use: close the other program, or choose another, with ${other}.`,
  cannotListen: (where, code) => `Cannot listen on ${where} (${code}): check --host and --port.`,
};

export const welcome: typeof french.welcome = {
  open: 'La Roulette is open.',
  alreadyOpen: 'La Roulette is already open, in another window.',
  private: 'The first link gives control of all your tables: keep it to yourself.',
  keyWithheld:
    'The link that controls all your tables shows only in a terminal: run this command again in one. Its key is in the data folder, in owner.key.',
  here: 'On this computer:',
  phones: 'On phones:',
  others: 'Other addresses:',
  noNetwork: 'Phones cannot reach this server: it is on no local network.',
  data: 'Games are saved in:',
  stop: 'Keep this window open. Ctrl+C stops the server, and loses nothing.',
};

export const storeProblems: typeof french.storeProblems = {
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

export const backup: typeof french.backup = {
  backup: 'save every game to one file, even during play',
  target: 'the file to create, or its folder (by default, a dated name in the current folder)',
  restore: 'bring back the games of a backup, and keep aside those that it replaces',
  source: 'a backup, or an earlier data folder',
  data: 'the folder for saved games (your data folder by default)',
  allowDamaged: 'restore even if some of the backup’s tables are damaged',
  postgres: 'DATABASE_URL names a PostgreSQL database: use pg_dump and pg_restore, or give --data.',
  noGames: (folder) => `There are no games in ${folder}: check --data.`,
  exists: (file) => `${file} already exists, and is left untouched: choose another name.`,
  unwritable: (folder) => `Cannot write in the folder ${folder}: choose another.`,
  silentServer: (folder) => `The server that is using ${folder} does not give its games: stop it, then try again.`,
  saved: (tables, file) => `${tables} ${tables === 1 ? 'table' : 'tables'} saved to ${file}`,
  damagedTables: (codes) => `Damaged tables, copied as they are: ${codes}.`,
  noBackup: (file) => `Cannot read the backup ${file}: check its name and its permissions.`,
  notABackup: (file) => `${file} is not a backup of La Roulette, or it is damaged. Nothing was changed.`,
  damagedBackup: (codes) =>
    `This backup has damaged tables: ${codes}. Nothing was changed: use another, or add --allow-damaged.`,
  running: (folder) => `A server is using the folder ${folder}: stop it, then try again.`,
  restored: (tables, folder) => `${tables} ${tables === 1 ? 'table' : 'tables'} restored to ${folder}`,
  kept: (folder) => `The games that were replaced are kept in ${folder}`,
};

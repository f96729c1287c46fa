import type { backupWords as french } from '../../fr/cli/backup-words.ts';

export const backupWords: typeof french = {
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

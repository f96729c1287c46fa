export const backupWords = {
  backup: 'sauvegarde toutes les parties dans un fichier, même pendant le jeu',
  target: 'le fichier à créer, ou son dossier (par défaut, un nom daté dans le dossier courant)',
  restore: 'remet les parties d’une sauvegarde, et garde de côté celles qu’elle remplace',
  source: 'une sauvegarde, ou un ancien dossier de parties',
  data: 'le dossier des parties (par défaut, votre dossier de données)',
  allowDamaged: 'restaure même si des tables de la sauvegarde sont endommagées',
  postgres: 'DATABASE_URL désigne une base PostgreSQL : utilisez pg_dump et pg_restore, ou donnez --data.',
  noGames: (folder: string) => `Il n’y a pas de parties dans ${folder} : vérifiez --data.`,
  exists: (file: string) => `${file} existe déjà, et reste intact : choisissez un autre nom.`,
  unwritable: (folder: string) => `Impossible d’écrire dans le dossier ${folder} : choisissez-en un autre.`,
  silentServer: (folder: string) =>
    `Le serveur qui utilise ${folder} ne donne pas ses parties : arrêtez-le, puis recommencez.`,
  saved: (tables: number, file: string) =>
    `${tables} ${tables > 1 ? 'tables sauvegardées' : 'table sauvegardée'} dans ${file}`,
  damagedTables: (codes: string) => `Tables endommagées, copiées telles quelles : ${codes}.`,
  noBackup: (file: string) => `Impossible de lire la sauvegarde ${file} : vérifiez son nom et ses droits.`,
  notABackup: (file: string) =>
    `${file} n’est pas une sauvegarde de La Roulette, ou elle est endommagée. Rien n’a changé.`,
  damagedBackup: (codes: string) =>
    `Cette sauvegarde a des tables endommagées : ${codes}. Rien n’a changé : prenez-en une autre, ou ajoutez --allow-damaged.`,
  running: (folder: string) => `Un serveur utilise le dossier ${folder} : arrêtez-le, puis recommencez.`,
  restored: (tables: number, folder: string) =>
    `${tables} ${tables > 1 ? 'tables restaurées' : 'table restaurée'} dans ${folder}`,
  kept: (folder: string) => `Les parties remplacées sont gardées dans ${folder}`,
};

export const serve = {
  summary: 'ouvre le jeu sur le réseau local (commande par défaut)',
  port: 'le port, ou 0 pour un port libre (sans cette option, le suivant s’il est pris)',
  host: 'l’adresse d’écoute (toutes par défaut)',
  data: 'le dossier des parties (par défaut, votre dossier de données)',
  database: 'une base postgres://…, que plusieurs serveurs peuvent partager (remplace --data)',
  notPostgres: '--database et DATABASE_URL prennent une adresse postgres://…',
  publicUrl: 'l’adresse à mettre dans les QR codes',
  trustProxy: 'le nombre de proxys dont on croit les en-têtes X-Forwarded',
  key: 'la clé à donner pour ouvrir une table',
  notAKey: '--key et ROULETTE_KEY prennent au plus 128 caractères ASCII, sans espace.',
  expireDays: 'efface les tables inchangées depuis N jours (jamais par défaut)',
  noOpen: 'n’ouvre pas le navigateur',
  notAnOrigin: 'Il faut une adresse sans chemin, comme https://roulette.example.org.',
};

export const listen = {
  busy: (port: number, other: string) =>
    `Le port ${port} est déjà utilisé : fermez l’autre programme, ou choisissez un autre port, avec ${other}.`,
  cannotListen: (where: string, code: string) =>
    `Impossible d’écouter sur ${where} (${code}) : vérifiez --host et --port.`,
};

export const welcome = {
  open: 'La Roulette est ouverte.',
  alreadyOpen: 'La Roulette est déjà ouverte, dans une autre fenêtre.',
  private: 'Le premier lien donne la main sur toutes vos tables : gardez-le pour vous.',
  keyWithheld:
    'Le lien qui donne la main sur toutes vos tables ne s’affiche que dans un terminal : relancez-y cette commande. Sa clé est dans le dossier des parties, dans owner.key.',
  here: 'Sur cet ordinateur :',
  phones: 'Sur les téléphones :',
  others: 'Autres adresses :',
  noNetwork: 'Les téléphones ne peuvent pas joindre ce serveur : il n’est sur aucun réseau local.',
  data: 'Parties enregistrées :',
  stop: 'Gardez cette fenêtre ouverte. Ctrl+C arrête le serveur, sans rien perdre.',
};

export const storeProblems = {
  unwritable: (place: string) => `Impossible d’écrire dans le dossier ${place} : choisissez-en un autre avec --data.`,
  'disk-full': (place: string) => `Le disque du dossier ${place} est plein : libérez de la place, puis recommencez.`,
  'disk-failing': (place: string) =>
    `Le disque du dossier ${place} est plein ou en panne : libérez de la place, ou changez de disque.`,
  'in-use': (place: string) =>
    `Un autre serveur utilise déjà le dossier ${place} : arrêtez-le, ou changez de dossier avec --data.`,
  damaged: (place: string) =>
    `La base ${place} est endommagée, et reste intacte : restaurez une sauvegarde avec « roulette restore », ou changez de dossier avec --data.`,
  newer: (place: string) =>
    `La base ${place} vient d’une version plus récente, et reste intacte : mettez La Roulette à jour.`,
  unreachable: (place: string, cause: string) =>
    `Impossible d’utiliser la base ${place} (${cause}) : vérifiez --database.`,
  untrusted: (place: string, cause: string) =>
    `Le certificat de la base ${place} n’est pas reconnu (${cause}) : dans son adresse, mettez sslmode=verify-full&sslrootcert=FICHIER pour vous y fier, ou sslmode=no-verify pour chiffrer sans le vérifier.`,
  'not-utf8': (place: string, encoding: string) =>
    `La base ${place} est en ${encoding}, et reste intacte : il faut de l’UTF-8. Créez-en une avec « createdb -E UTF8 -T template0 » ; pg_dump et pg_restore y copient vos parties.`,
  'no-driver': (node: string, cause: string) =>
    `${node} n’a pas SQLite, et libsql ne se charge pas (${cause}) : installez Node.js 22.13 ou plus.`,
};

export const backup = {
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

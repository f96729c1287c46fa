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

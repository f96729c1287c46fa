export const audit = {
  summary: 'rejoue le journal d’une table et vérifie chaque paiement',
  record: 'le journal complet de la table, exporté en JSON',
  missing: (file: string) => `Le fichier « ${file} » n’existe pas.`,
  unreadable: (file: string, code: string) => `Impossible de lire le fichier « ${file} » (${code}).`,
  notJson: (file: string) => `« ${file} » n’est pas du JSON, ou est incomplet : exportez de nouveau le journal.`,
  'not-a-record': (file: string) =>
    `« ${file} » n’est pas un journal de La Roulette : exportez le « Journal complet de la table ».`,
  newer: (file: string) => `« ${file} » vient d’une version plus récente : mettez La Roulette à jour.`,
};

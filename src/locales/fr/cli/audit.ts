import { recordProblems } from '../record-problems.ts';

export const audit = {
  summary: 'rejoue le journal d’une table et vérifie chaque paiement',
  record: 'le journal complet de la table, exporté en JSON',
  missing: (file: string) => `Le fichier « ${file} » n’existe pas.`,
  unreadable: (file: string, code: string) => `Impossible de lire le fichier « ${file} » (${code}).`,
  refused: recordProblems,
};

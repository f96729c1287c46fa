import { RECORD_LIMITS, type RecordProblem } from '../../protocol/record-limits.ts';

/** Why a file cannot be audited, or opened as a saved game. */
export const recordProblems: Record<RecordProblem, (file: string) => string> = {
  'not-unicode': (file) =>
    `« ${file} » n’est pas du texte en UTF-8 : reprenez le fichier d’origine, ou enregistrez-le en UTF-8.`,
  'not-json': (file) =>
    `« ${file} » n’est pas une partie lisible : ce n’est pas du JSON, ou il est incomplet. Exportez-la de nouveau.`,
  'not-a-record': (file) =>
    `« ${file} » n’est pas une partie de La Roulette : il faut une partie enregistrée, ou le « Journal complet de la table ».`,
  newer: (file) => `« ${file} » vient d’une version plus récente : mettez La Roulette à jour.`,
  'too-deep': (file) =>
    `« ${file} » a plus de ${RECORD_LIMITS.depth} niveaux d’imbrication : ce n’est pas un fichier de La Roulette.`,
  'too-long': (file) =>
    `« ${file} » contient un nom ou un texte de plus de ${RECORD_LIMITS.textLength} caractères : ce n’est pas un fichier de La Roulette.`,
  'too-large': (file) =>
    `« ${file} » contient un changement trop gros, ou plus de parties qu’une table n’en accepte : ce n’est pas un fichier de La Roulette.`,
};

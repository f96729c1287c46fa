import { MAX_STAKE } from '../../../rules/amounts.ts';

export const settle = {
  summary: 'calcule ce que paient des mises pour un numéro',
  number: 'le numéro sorti, de 0 à 36',
  bets: 'des jetons et une position, comme 10@rouge',
  notANumber: (text: string) => `« ${text} » n’est pas sur la roulette, qui va de 0 à 36.`,
  notAWager: (text: string) => `« ${text} » doit s’écrire JETONS@MISE, comme 10@rouge ou "5@cheval 4 5".`,
  notAStake: (text: string) => `La mise « ${text} » doit être un nombre entier de jetons, de 1 à ${MAX_STAKE}.`,
  header: ['Position', 'Mise', 'Résultat', 'Rendu', 'Net'],
  outcomes: { won: 'gagnée', lost: 'perdue', blocked: 'bloquée', halved: 'partagée' },
  blocked: 'Une mise bloquée : on en retire la moitié, ou on la laisse pour le prochain tirage.',
};

// What a class works on after its game.
import { counted, formatChips, formatNet } from './grammar.ts';

export const betsCsv = {
  button: 'Toutes les mises (CSV)',
  file: 'mises',
  headings: [
    'Tirage',
    'Numéro',
    'Nom',
    'Pari',
    'Numéros couverts',
    'Mise',
    'Gain net',
    'Issue',
    'Partie',
    'Finale',
    'Bloquée par le zéro',
  ],
  outcomes: { won: 'gagné', lost: 'perdu', halved: 'moitié rendue', blocked: 'bloqué' },
  yes: 'oui',
};

export const worksheet = {
  title: 'Fiche d’exercices',
  answers: 'Corrigé',
  name: 'Nom\u00a0:',
  wheel:
    'La roue a 37\u00a0numéros, qui ont tous la même chance\u00a0: 18\u00a0rouges, 18\u00a0noirs et le zéro. Une mise gagnante est rendue avec son gain. Un gain négatif est une perte.',
  numbers: (count: number) =>
    `Notre partie a commencé par ${counted(count, 'tirage')} (les noirs sont sur fond noir)\u00a0:`,
  tally: 'Complétez le tableau. Arrondissez les pourcentages au dixième.',
  columns: ['Couleur', 'Effectif', 'Fréquence', 'Probabilité'],
  settle: (number: number) => `Au premier tirage, le ${number} est sorti. Quel est le gain de chaque mise\u00a0?`,
  wager: (stake: number, bet: string, pays: number) =>
    `${counted(stake, 'jeton')} sur «\u00a0${bet}\u00a0», qui paie ${formatChips(pays)}\u00a0fois la mise\u00a0:`,
  red: 'On mise 1\u00a0jeton sur rouge, qui paie 1\u00a0fois la mise, à chacun des tirages ci-dessus. Quel est le gain total\u00a0?',
  spared: 'Au zéro, on reprend la moitié du jeton.',
  redExpectation: 'Calculez l’espérance du gain pour 1\u00a0jeton misé sur rouge.',
  expectation: (bet: string, pockets: number, pays: number) =>
    `«\u00a0${bet}\u00a0» couvre ${counted(pockets, 'numéro')} et paie ${formatChips(pays)}\u00a0fois la mise. Calculez l’espérance du gain pour 1\u00a0jeton.`,
  compare: (staked: number, bet: string, net: number) =>
    `Dans toute la partie, nous avons misé ${counted(staked, 'jeton')} sur «\u00a0${bet}\u00a0», pour un gain de ${formatNet(net)}. Quel gain moyen la théorie prévoit-elle\u00a0? Pourquoi le nôtre peut-il être différent\u00a0?`,
  why: 'L’espérance est une moyenne sur un très grand nombre de tirages. Sur une seule partie, le hasard l’emporte.',
};

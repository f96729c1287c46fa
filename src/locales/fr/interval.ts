import { numeralOf } from '../numerals.ts';

export const interval = {
  leads: (who: string, gain: string) => `en tête : ${who} (${gain})`,
  level: 'tout le monde à égalité',
  wonBy: (act: number) => `L’acte\u00a0${numeralOf(act)} revient à`,
  ranking: 'Classement de la soirée',
  climbs: (places: number) => `monte de ${places}`,
  falls: (places: number) => `descend de ${places}`,
  next: 'À suivre',
  startsLevel: 'On garde ses jetons, et l’acte repart à égalité.',
  // A voice reads figures better than numerals.
  spokenWin: (act: number, who: string) => `Entracte ! Acte ${act} : victoire pour ${who} !`,
  spokenNext: (name: string) => `À suivre : ${name}.`,
  resumesIn: (seconds: number) => `Reprise dans ${seconds}\u00a0s.`,
  howToHold: 'Une pause prolonge l’entracte.',
  held: 'L’entracte dure jusqu’à « Reprendre ».',
  due: 'L’entracte arrive…',
  untilStep: 'Il dure autant que le croupier le souhaite.',
  hold: 'Prolonger l’entracte',
  open: (act: number) => `Ouvrir l’acte\u00a0${numeralOf(act)}`,
  tip: 'À essayer sur le tapis complet',
  placing: {
    douzaine: 'Un jeton sur P12, M12 ou D12.',
    colonne: 'Un jeton au bout d’une colonne.',
    cheval: 'Un jeton sur le trait, entre deux numéros.',
    transversale: 'Un jeton au bord d’une rangée de trois.',
    carre: 'Un jeton sur le coin de quatre numéros.',
    sixain: 'Un jeton au bord, entre deux rangées.',
    'deux-colonnes': 'Un jeton sur le trait, entre deux colonnes.',
  },
};

import { numeralOf } from '../numerals.ts';

export const acts = {
  act: (act: number) => `Acte\u00a0${numeralOf(act)}`,
  names: ['Le Lever de rideau', 'La Valse des louis', 'Sous les grands lustres', 'Le Cotillon de minuit'],
  lastName: 'Le Bouquet final',
  interval: 'Entracte',
  winners: 'Victoires par acte',
  nobody: 'personne',
  level: 'Dans cet acte, tout le monde part à égalité.',
  leading: 'Dans cet acte, vous êtes en tête !',
  behind: (gap: string) => `Dans cet acte, vous êtes à ${gap} de la tête.`,
};

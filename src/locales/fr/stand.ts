import { counted } from './formats.ts';

export const stand = {
  title: 'Le stand',
  setting: 'Un stand : chacun arrive et repart avec ses propres jetons',
  summary: (ceiling: number | null) =>
    `Sans limite de temps. Le croupier installe chacun avec ses jetons, et les lui rend à son départ.${ceiling === null ? '' : ` On mise ${counted(ceiling, 'jeton')} au plus par tirage.`}`,
  open: 'Ouvrir le stand',
  arrivesWith: 'arrive avec',
  chips: 'jetons',
  outOfRange: (lowest: string, highest: string) => `Il faut un nombre entier de jetons, de ${lowest} à ${highest}.`,
  noHalf: 'Un demi-jeton ne se mise pas : laissez-le-lui, et comptez les jetons entiers.',
  full: 'Toutes les places sont prises : il faut attendre un départ.',
  isBack: (name: string, score: string) =>
    `${name} a déjà joué, et garde son score (${score}). Pour un homonyme, ajoutez une initiale.`,
  mayBeBack: (name: string) => `Est-ce ${name} qui revient ?`,
  leaves: 'S’en va',
  leavesNamed: (name: string) => `${name} s’en va`,
  leavers: (count: number) => `${counted(count, 'départ')}, et les jetons emportés`,
  handBack: 'Jetons à rendre',
  corrected: 'Numéro corrigé',
  giveMore: 'à lui rendre en plus',
  takeBack: 'à lui reprendre',
  done: 'C’est fait',
  score: (score: string) => `score ${score}`,
};

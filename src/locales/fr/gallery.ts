import { counted } from './formats.ts';

export const gallery = {
  gallery: 'La galerie',
  nameless: 'Anonyme',
  guess: 'Devinez la couleur !',
  colours: { rouge: 'Rouge', noir: 'Noir' },
  right: 'Bien vu : un point !',
  wrong: 'Raté pour cette fois.',
  points: (count: number) => counted(count, 'point'),
  react: 'Réagir',
  reactions: {
    bravo: 'Bravo',
    wow: 'Oh là là',
    laugh: 'Rire',
    fear: 'Frisson',
    luck: 'Bonne chance',
    love: 'J’adore',
  },
  play: 'Jouer',
  queue: 'Attendre une place',
  queued: (place: number) => `N°\u00a0${place} dans la file`,
  unqueue: 'Quitter la file',
  quit: 'Quitter la galerie',
  quitQuestion: 'Quitter la galerie ?',
  waiting: (count: number) => `${count} en attente d’une place`,
};

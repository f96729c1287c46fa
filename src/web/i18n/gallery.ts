import { catalogue } from './language.ts';
import { countEn, countFr } from './typography.ts';

export const galleryWords = catalogue(
  {
    gallery: 'La galerie',
    nameless: 'Anonyme',
    guess: 'Devinez la couleur !',
    colours: { rouge: 'Rouge', noir: 'Noir' },
    right: 'Bien vu : un point !',
    wrong: 'Raté pour cette fois.',
    points: (count: number) => countFr(count, 'point'),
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
    waiting: (count: number) => `${count} en attente d’une place`,
  },
  {
    gallery: 'The gallery',
    nameless: 'Anonymous',
    guess: 'Guess the colour!',
    colours: { rouge: 'Red', noir: 'Black' },
    right: 'Good guess: one point!',
    wrong: 'Not this time.',
    points: (count) => countEn(count, 'point'),
    react: 'React',
    reactions: { bravo: 'Bravo', wow: 'Wow', laugh: 'Laugh', fear: 'Gasp', luck: 'Good luck', love: 'Love it' },
    play: 'Play',
    queue: 'Queue for a seat',
    queued: (place) => `No.\u00a0${place} in the queue`,
    unqueue: 'Leave the queue',
    waiting: (count) => `${count} waiting for a seat`,
  },
);

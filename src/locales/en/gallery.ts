import type { gallery as french } from '../fr/gallery.ts';
import { counted } from './formats.ts';

export const gallery: typeof french = {
  gallery: 'The gallery',
  nameless: 'Anonymous',
  guess: 'Guess the colour!',
  colours: { rouge: 'Red', noir: 'Black' },
  right: 'Good guess: one point!',
  wrong: 'Not this time.',
  points: (count) => counted(count, 'point'),
  react: 'React',
  reactions: { bravo: 'Bravo', wow: 'Wow', laugh: 'Laugh', fear: 'Gasp', luck: 'Good luck', love: 'Love it' },
  play: 'Play',
  queue: 'Queue for a seat',
  queued: (place) => `No.\u00a0${place} in the queue`,
  unqueue: 'Leave the queue',
  quit: 'Leave the gallery',
  quitQuestion: 'Leave the gallery?',
  waiting: (count) => `${count} waiting for a seat`,
};

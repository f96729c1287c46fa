import { catalogue } from './language.ts';

export const croupierWords = catalogue(
  { launch: 'Lancer la bille', dropping: 'La bille tombe…', showRanking: 'Proclamer le classement' },
  { launch: 'Launch the ball', dropping: 'The ball is dropping…', showRanking: 'Announce the ranking' },
);

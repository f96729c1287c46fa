import { catalogue } from './language.ts';

export const croupierWords = catalogue(
  {
    launch: 'Lancer la bille',
    endPractice: 'Terminer l’essai',
    dropping: 'La bille tombe…',
    showRanking: 'Proclamer le classement',
  },
  {
    launch: 'Launch the ball',
    endPractice: 'End the practice',
    dropping: 'The ball is dropping…',
    showRanking: 'Announce the ranking',
  },
);

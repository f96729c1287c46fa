import { catalogue } from './language.ts';

export const croupierWords = catalogue(
  {
    launch: 'Lancer la bille',
    endPractice: 'Terminer l’essai',
    dropping: 'La bille tombe…',
    showRanking: 'Proclamer le classement',
    rematchQuestion: 'Lancer une revanche ?',
    rematchDetail: 'Chacun repart avec ses jetons de départ. Ce classement reste dans « Parties précédentes ».',
    choicesQuestion: 'Ouvrir sans attendre ?',
    choicesDetail: (names: string) => `Choix attendu : ${names}. Sans réponse, les mises bloquées restent en jeu.`,
    openAnyway: 'Ouvrir le tirage',
    startRematch: 'Lancer la revanche',
  },
  {
    launch: 'Launch the ball',
    endPractice: 'End the practice',
    dropping: 'The ball is dropping…',
    showRanking: 'Announce the ranking',
    rematchQuestion: 'Start a rematch?',
    rematchDetail: 'Everybody starts again with the first chips. This ranking stays under “Earlier games”.',
    choicesQuestion: 'Open without waiting?',
    choicesDetail: (names) => `Waiting for: ${names}. With no answer, blocked stakes stay in play.`,
    openAnyway: 'Open the draw',
    startRematch: 'Start the rematch',
  },
);

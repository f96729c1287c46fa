export const croupier = {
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
};

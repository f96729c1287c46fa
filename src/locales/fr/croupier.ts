export const croupier = {
  launch: 'Lancer la bille',
  endPractice: 'Terminer l’essai',
  dropping: 'La bille tombe…',
  showRanking: 'Proclamer le classement',
  choicesQuestion: 'Ouvrir sans attendre ?',
  choicesDetail: (names: string) => `Choix attendu : ${names}. Sans réponse, les mises bloquées restent en jeu.`,
  openAnyway: 'Ouvrir le tirage',
};

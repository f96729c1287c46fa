export const news = {
  advanced: (chips: string, names: string) => `La banque avance ${chips} à ${names} : à déduire du score.`,
  repaid: (chips: string, name: string) => `La banque reprend ${chips} d’avance à ${name}.`,
  seatGiven: (names: string) => `Place retrouvée : ${names}.`,
  promoted: (names: string) => `Repêchage en finale : ${names}.`,
  timeAdded: (minutes: string) => `${minutes} de plus !`,
  tooLittleTime: (minutes: string) => `${minutes} de plus : trop peu pour un autre tirage.`,
  timeTooLate: 'La partie s’achève : le temps ajouté n’y change rien.',
  paused: 'Le jeu est en pause.',
  finishing: 'La partie s’achève après ce tirage.',
  finishingOnNumber: 'La partie s’achève dès que le numéro est saisi.',
  leaving: (name: string) => `${name} quitte la table après ce tirage.`,
};

import { catalogue } from './language.ts';

export const newsWords = catalogue(
  {
    advanced: (chips: string, names: string) => `La banque avance ${chips} à ${names} : à déduire du score.`,
    repaid: (chips: string, name: string) => `La banque reprend ${chips} d’avance à ${name}.`,
    returned: (name: string) => `${name} reprend sa place, avec ses jetons et ses avances.`,
    timeAdded: (minutes: string) => `${minutes} de plus !`,
    tooLittleTime: (minutes: string) => `${minutes} de plus : trop peu pour un autre tirage.`,
    timeTooLate: 'La partie s’achève : le temps ajouté n’y change rien.',
    paused: 'Le jeu est en pause.',
    finishing: 'La partie s’achève après ce tirage.',
    leaving: (name: string) => `${name} quitte la table après ce tirage.`,
  },
  {
    advanced: (chips, names) => `The bank advances ${chips} to ${names}: it comes off the score.`,
    repaid: (chips, name) => `The bank takes back an advance of ${chips} from ${name}.`,
    returned: (name) => `${name} is back, with the same chips and advances.`,
    timeAdded: (minutes) => `${minutes} added!`,
    tooLittleTime: (minutes) => `${minutes} added: too little for another draw.`,
    timeTooLate: 'The game is ending: the added time changes nothing.',
    paused: 'The game is paused.',
    finishing: 'The game ends after this draw.',
    leaving: (name) => `${name} leaves the table after this draw.`,
  },
);

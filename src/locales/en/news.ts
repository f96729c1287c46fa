import type { news as french } from '../fr/news.ts';

export const news: typeof french = {
  advanced: (chips, names) => `The bank advances ${chips} to ${names}: it comes off the score.`,
  repaid: (chips, name) => `The bank takes back an advance of ${chips} from ${name}.`,
  seatGiven: (names) => `Back in their seat: ${names}.`,
  promoted: (names) => `Called up to the final: ${names}.`,
  timeAdded: (minutes) => `${minutes} added!`,
  tooLittleTime: (minutes) => `${minutes} added: too little for another draw.`,
  timeTooLate: 'The game is ending: the added time changes nothing.',
  paused: 'The game is paused.',
  finishing: 'The game ends after this draw.',
  finishingOnNumber: 'The game ends once the number is entered.',
  leaving: (name) => `${name} leaves the table after this draw.`,
};

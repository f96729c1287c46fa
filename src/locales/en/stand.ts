import type { stand as french } from '../fr/stand.ts';
import { counted } from './formats.ts';

export const stand: typeof french = {
  title: 'The stand',
  setting: 'A stand: people come and go with their own chips',
  summary: (ceiling) =>
    `No time limit. The croupier seats people with their chips, and hands them back when they leave.${ceiling === null ? '' : ` Each stakes at most ${counted(ceiling, 'chip')} a draw.`}`,
  open: 'Open the stand',
  arrivesWith: 'arrives with',
  chips: 'chips',
  outOfRange: (lowest, highest) => `It must be a whole number of chips, from ${lowest} to ${highest}.`,
  noHalf: 'Half a chip cannot be staked: let them keep it, and count the whole ones.',
  full: 'Every seat is taken: wait for somebody to leave.',
  isBack: (name, score) =>
    `${name} has played before, and keeps that score (${score}). For a namesake, add an initial.`,
  mayBeBack: (name) => `Is it ${name} coming back?`,
  leaves: 'Leaves',
  leavesNamed: (name) => `${name} leaves`,
  leavers: (count) => `${counted(count, 'departure')}, and the chips taken away`,
  handBack: 'Chips to hand back',
  corrected: 'Number corrected',
  giveMore: 'to hand back as well',
  takeBack: 'to take back from them',
  done: 'Done',
  score: (score) => `score ${score}`,
};

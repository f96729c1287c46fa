import { NIGHTS } from '../../analysis/story/replay.ts';
import type { debrief as french } from '../fr/debrief.ts';
import { counted, formatChips, plural } from './grammar.ts';

const outOfAll = (nights: number): string => `${counted(nights, 'night')} in\u00a0${formatChips(NIGHTS)}`;

export const debrief: typeof french = {
  title: 'What the night taught',
  back: 'Back to the podium',
  sources: { tonight: 'Tonight', simulation: 'Simulation', theory: 'Theory' },
  wins: { players: 'The players win', bank: 'The bank wins' },
  progress: (nights) => `${outOfAll(nights)}…`,
  assumption: 'We assume that a stake blocked by zero is always left, and that half comes back if the game ends.',
  bet: {
    tab: 'One bet',
    pick: 'Stake 1\u00a0chip on',
    steps: {
      chance: 'What chances?',
      gain: 'What gains?',
      product: 'Multiply',
      sum: 'Add up',
      tonight: 'And tonight?',
    },
    again: 'Start again',
    columns: { outcome: 'Outcome', chance: 'Probability', gain: 'Gain', product: 'Product' },
    outcomes: {
      won: (pockets) => `Won: ${counted(pockets, 'number')}`,
      lost: (pockets) => `Lost: ${counted(pockets, 'number')}`,
      blocked: () => 'Blocked: zero',
      halved: () => 'Half back: zero',
    },
    expectation: 'In theory, the expectation of the gain is',
    meaning: (gain) => `or ${gain} on average for 100\u00a0chips staked.`,
    staked: (chips) => `Your gain, on ${counted(chips, 'chip')} staked:`,
    unplayed: 'Nobody played this bet tonight.',
    blocked: (halved, casino) =>
      `A blocked chip stays in play, so we count its average gain. If half is taken back, the expectation is −${halved}. If zero took it all, it would be −${casino}.`,
  },
  numbers: {
    tab: 'Frequencies',
    headline: (draws, each) => `In ${counted(draws, 'draw')}, theory gives ${each} of each number.`,
    came: (number, count) => `${number}: ${counted(count, 'time')}`,
    colours: { rouge: 'Red', noir: 'Black', 0: 'Zero' },
    never: 'Never drawn',
    moral: 'The wheel has no memory: each still has 1\u00a0chance in\u00a037.',
  },
  nights: {
    tab: 'Other nights',
    headline: 'How much does the bank win in one night?',
    lead: (staked, draws) =>
      `Let’s simulate ${formatChips(NIGHTS)}\u00a0nights of your bets: ${counted(staked, 'chip')} in ${counted(draws, 'draw')}.`,
    alike: {
      players: (nights) => `The players win as much as tonight, or more, on ${outOfAll(nights)}.`,
      nobody: (nights) => `A tie like tonight’s comes on ${outOfAll(nights)}.`,
      bank: (nights) => `The bank wins as much as tonight, or more, on ${outOfAll(nights)}.`,
    },
    margin: (chips, count) =>
      `The simulated average still holds some luck: 19\u00a0times in\u00a020, it is within ${chips}\u00a0${plural(count, 'chip')} of theory.`,
  },
  longRun: {
    tab: 'In the long run',
    headline: 'How much does the bank win for 100\u00a0chips staked?',
    lead: 'Start from tonight, and add the simulated nights one by one.',
    axis: 'nights added',
    total: {
      players: (chips) => `By the end of the simulation, the players have won ${counted(chips, 'chip')}.`,
      nobody: () => 'By the end of the simulation, the bank and the players are level.',
      bank: (chips) => `By the end of the simulation, the bank has won ${counted(chips, 'chip')}.`,
    },
    morals: {
      edge: 'The more you play, the less luck counts. In the long run, the bank wins.',
      unsettled: 'Yet the bank has the edge: with these bets, it takes even more nights to show.',
      'no-edge': 'Luck decides: your single numbers give the bank no edge, unless the game ends on a zero.',
    },
  },
};

import type * as french from '../fr/class.ts';
import { counted, formatChips, formatNet } from './grammar.ts';

export const betsCsv: typeof french.betsCsv = {
  button: 'Every bet (CSV)',
  file: 'bets',
  headings: [
    'Draw',
    'Number',
    'Name',
    'Bet',
    'Numbers covered',
    'Stake',
    'Net',
    'Outcome',
    'Game',
    'Final',
    'Blocked by zero',
  ],
  outcomes: { won: 'won', lost: 'lost', halved: 'half back', blocked: 'blocked' },
  yes: 'yes',
};

export const worksheet: typeof french.worksheet = {
  title: 'Worksheet',
  answers: 'Answers',
  name: 'Name:',
  wheel:
    'The wheel has 37\u00a0equally likely numbers: 18\u00a0red, 18\u00a0black and zero. A winning stake comes back with its gain. A negative gain is a loss.',
  numbers: (count) => `Our game began with ${counted(count, 'draw')} (black numbers are on black):`,
  tally: 'Fill in the table. Round percentages to one decimal place.',
  columns: ['Colour', 'Count', 'Relative frequency', 'Probability'],
  settle: (number) => `The first number drawn was ${number}. What does each stake gain?`,
  wager: (stake, bet, pays) => `${counted(stake, 'chip')} on “${bet}”, which pays ${formatChips(pays)} to\u00a01:`,
  red: 'You stake 1\u00a0chip on red, which pays 1 to\u00a01, at each of the draws above. What is your total gain?',
  spared: 'On zero, you take half of the chip back.',
  redExpectation: 'Work out the expectation of the gain for 1\u00a0chip on red.',
  expectation: (bet, pockets, pays) =>
    `“${bet}” covers ${counted(pockets, 'number')} and pays ${formatChips(pays)} to\u00a01. Work out the expectation of the gain for 1\u00a0chip.`,
  compare: (staked, bet, net) =>
    `In the whole game, we staked ${counted(staked, 'chip')} on “${bet}”, for a gain of ${formatNet(net)}. What average gain does theory predict? Why can ours be different?`,
  why: 'An expectation is an average over a great many draws. In a single game, luck counts for more.',
};

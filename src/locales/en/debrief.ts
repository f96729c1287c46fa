import { RUN } from '../../analysis/story/debrief.ts';
import { NIGHTS } from '../../analysis/story/replay.ts';
import type { debrief as french } from '../fr/debrief.ts';
import { counted, formatChips, plural } from './grammar.ts';

const outOfAll = (nights: number): string => `${counted(nights, 'night')} in\u00a0${formatChips(NIGHTS)}`;

export const debrief: typeof french = {
  title: 'What the night taught',
  back: 'Back to the podium',
  chips: (count) => plural(count, 'chip'),
  wins: { players: 'The players win', nobody: 'A tie', bank: 'The bank wins' },
  progress: (nights) => `${outOfAll(nights)}…`,
  assumption: 'We assume that a stake blocked by zero is always left, and that half comes back if the game ends.',
  tonight: {
    tab: 'Tonight',
    noBet: 'Nobody bet, so neither the bank nor the players won a thing.',
    headline: {
      players: (chips) => `Tonight the players won ${counted(chips, 'chip')}.`,
      nobody: () => 'Tonight the bank and the players tied.',
      bank: (chips) => `Tonight the bank won ${counted(chips, 'chip')}.`,
    },
    lead: (staked, draws) =>
      `And on other nights? Let’s replay all your bets ${formatChips(NIGHTS)}\u00a0times: ${counted(staked, 'chip')} in ${counted(draws, 'draw')}.`,
    nights: (count) => counted(count, 'night'),
    axis: { players: 'the players’ gain', bank: 'the bank’s gain' },
    alike: {
      players: (nights) => `The players win as much as tonight, or more, on ${outOfAll(nights)}.`,
      nobody: (nights) => `A tie like tonight’s comes on ${outOfAll(nights)}.`,
      bank: (nights) => `The bank wins as much as tonight, or more, on ${outOfAll(nights)}.`,
    },
    average: (chips) => `On average, the bank wins ${chips} a night.`,
    inCasino: (chips) => `In a casino, it would win ${chips}.`,
  },
  longRun: {
    tab: 'In the long run',
    headline: 'For every 100\u00a0chips staked, who wins how many?',
    lead: 'Start from tonight, and add the replayed nights one by one.',
    after: (nights) => `After ${counted(nights, 'night')}`,
    predicted: 'The odds predict',
    whose: { players: 'for the players', nobody: 'for either', bank: 'for the bank' },
    axis: 'nights added',
    total: {
      players: (chips) => `In all, the players win ${counted(chips, 'chip')}.`,
      nobody: () => 'In all, the bank and the players tie.',
      bank: (chips) => `In all, the bank takes ${counted(chips, 'chip')} from the players.`,
    },
    morals: {
      edge: 'The more you play, the less luck counts. In the long run, the bank wins.',
      unsettled: 'Yet the bank has the edge: with these bets, it takes even more nights to show.',
      'no-edge': 'Luck decides: your single numbers give the bank no edge, unless the game ends on a zero.',
    },
  },
  zero: {
    tab: 'In a casino?',
    headline: 'Here, a single number can be a fair bet against the bank.',
    lead: 'For every 100\u00a0chips staked on a single number from 1 to 36, the bank wins on average:',
    cases: {
      left: 'Here, if you leave your stake in play after a zero',
      halved: 'Here, if you take half of it back',
      casino: 'In a casino, where zero takes it all',
    },
    moral: 'No casino is that kind. And even here, the bank has an edge on every other bet.',
  },
  systems: { tab: 'Any tricks?' },
  hot: {
    title: 'Hot numbers',
    lead: 'What if you always backed the most drawn number (the latest, in a tie)?',
    tries: (count) => plural(count, 'try', 'tries'),
    hits: (count) => plural(count, 'winning try', 'winning tries'),
    expected: 'on average, for any number at all',
    verdicts: {
      'too-few': 'Only one draw: nothing to compare.',
      never: 'Tonight it would never have won.',
      'no-better': 'Tonight it did no better than chance.',
      lucky: 'Tonight it beat the average: that happens.',
    },
    moral: 'A fair wheel has no memory: the chance is always 1\u00a0in\u00a037.',
    runs: ({ same, other, zero }) =>
      `After ${RUN} of one colour: the same ${counted(same, 'time')}, the other ${counted(other, 'time')}${zero ? `, zero ${counted(zero, 'time')}` : ''}. Both colours stay equally likely.`,
    noRun: `No draw came after ${RUN} of one colour in a row.`,
  },
  martingale: {
    title: 'The martingale',
    lead: ({ base, chips }) =>
      `What if, with ${counted(chips, 'chip')}, you bet ${base} on red and doubled after each loss?`,
    run: (count) => plural(count, 'draw lost in a row, at worst', 'draws lost in a row, at worst'),
    needed: 'to stake on the next draw',
    won: (chips) => plural(chips, 'chip won in all', 'chips won in all'),
    lost: (chips) => plural(chips, 'chip lost in all', 'chips lost in all'),
    verdicts: {
      chips: (draw) => `It breaks after draw\u00a0${draw}: too few chips left to double.`,
      limit: (draw) => `It breaks after draw\u00a0${draw}: the table allows no stake that high.`,
      lucky: () => 'Tonight the player wins: by luck, no losing run was too long.',
      behind: () => 'Tonight it holds, but the player wins nothing.',
    },
    moral: 'It risks a lot to win a little.',
    fatal: (run) => `At the start, it takes just ${counted(run, 'black')}${run > 1 ? ' in a row' : ''} to break it.`,
  },
};

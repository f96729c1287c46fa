import { RUN } from '../../analysis/story/debrief.ts';
import type { debrief as french } from '../fr/debrief.ts';
import { counted, plural } from './formats.ts';

export const debrief: typeof french = {
  title: 'What the night taught',
  back: 'Back to the podium',
  bank: {
    title: 'The bank',
    lead: (staked, draws) => `In ${counted(draws, 'draw')}, you staked ${counted(staked, 'chip')} in all.`,
    kept: 'kept by the bank',
    lost: 'lost by the bank: you beat it!',
    expected: 'predicted gain, on average',
    spread: 'usual swing of luck',
    verdicts: {
      'no-bet': 'Nobody bet, so nobody lost a thing.',
      'no-luck': 'These bets left nothing to luck.',
      usual: 'Its result is within the usual swing.',
      above: 'It did better than predicted, by more than the usual swing.',
      below: 'It did worse than predicted, by more than the usual swing.',
    },
    edge: 'In the long run, its edge grows faster than the swing.',
    noEdge: 'Under these rules, your bets gave it no edge.',
    assumption: 'The prediction assumes that a stake blocked by zero is always left in play.',
  },
  hot: {
    title: 'Hot numbers',
    lead: 'What if you always backed the most drawn number (the latest, in a tie)?',
    tries: (count) => plural(count, 'try', 'tries'),
    hits: (count) => plural(count, 'win', 'wins'),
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
    run: (count) => plural(count, 'loss in a row, at worst', 'losses in a row, at worst'),
    needed: 'to stake on the next draw',
    net: (stopped) => (stopped ? 'overall, when it stopped' : 'overall, at the end'),
    verdicts: {
      chips: (draw) => `It breaks after draw\u00a0${draw}: too few chips left to double.`,
      limit: (draw) => `It breaks after draw\u00a0${draw}: the table allows no stake that high.`,
      lucky: () => 'Tonight it wins: by luck, no losing run was too long.',
      behind: () => 'Tonight it holds, but wins nothing.',
    },
    moral: 'It risks a lot to win a little.',
    fatal: (run) => `At the start, it takes just ${counted(run, 'black')}${run > 1 ? ' in a row' : ''} to break it.`,
  },
};

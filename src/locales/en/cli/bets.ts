import { STYLES } from '../../../analysis/simulation/styles.ts';
import { MAX_STAKE } from '../../../rules/amounts.ts';
import type * as french from '../../fr/cli/bets.ts';

export const settle: typeof french.settle = {
  summary: 'work out what bets pay on a number',
  number: 'the number drawn, from 0 to 36',
  bets: 'chips and a position, such as 10@rouge',
  notANumber: (text) => `"${text}" is not on the wheel, which runs from 0 to 36.`,
  notAWager: (text) => `"${text}" must be written STAKE@BET, such as 10@rouge or "5@cheval 4 5".`,
  notAStake: (text) => `The stake "${text}" must be a whole number of chips, from 1 to ${MAX_STAKE}.`,
  header: ['Bet', 'Stake', 'Outcome', 'Returned', 'Net'],
  outcomes: { won: 'won', lost: 'lost', blocked: 'blocked', halved: 'halved' },
  blocked: 'A blocked stake: its owner takes half back, or leaves it for the next draw.',
};

export const odds: typeof french.odds = {
  summary: 'give the chance, the payout and the bank’s edge, as exact fractions',
  bets: 'positions or announced bets (all 161 positions by default)',
  choice: 'what the player does with a blocked stake',
  header: ['Bet', 'Pays', 'Chance', '', 'Edge', ''],
  noEdge: 'An edge of 0: the stake that zero blocks is always left in play. Compare with --choice half.',
};

export const simulate: typeof french.simulate = {
  summary: 'simulate nights: how many players are out, and how many can still win',
  nights: 'how many nights',
  players: 'how many players',
  styles: `styles, separated by commas and dealt in turn (all by default): ${STYLES.join(', ')}`,
  seed: 'the seed: the same one gives the same nights',
  preset: 'start from the home page’s settings, not from a table with no ceiling and no advance',
  chips: 'the starting chips',
  minutes: 'the length of the game',
  draws: 'a fixed number of draws, in place of the length',
  acts: 'how many acts, each with its winner',
  drawSeconds: 'the length of a draw, in seconds',
  minStake: 'the minimum stake',
  maxStake: 'the maximum stake on a position',
  maxPerDraw: 'the ceiling on a player’s stakes in one draw',
  maxPerLastDraw: 'the ceiling in each of the last three draws',
  autoAdvances: 'automatic advances per player',
  unknownStyle: `Choose among ${STYLES.join(', ')}.`,
  tooManyActs: (acts) => `Too few draws for ${acts} acts: each needs one, and the last needs three.`,
  tooManyStyles: (styles, players) => `${styles} styles for ${players} players: name fewer styles or raise --players.`,
  belowMinimum: (flag, minimum) => `${flag} is below the minimum stake (${minimum}): nobody could bet.`,
  progress: (played, nights) => `${played} of ${nights} nights`,
};

export const simulateReport: typeof french.simulateReport = {
  night: ({ nights, players, seed, settings }, draws) =>
    `Nights: ${nights.toLocaleString('en')} (seed ${seed}). ${players} players, ${settings.minutes === null ? '' : `${settings.minutes} minutes, `}${draws} draws of ${settings.drawSeconds} s, ${settings.rules} rules.`,
  limits: ({ settings }) =>
    `Chips: ${settings.chips}. Minimum: ${settings.minStake}. Maximum: ${settings.maxStake ?? 'none'}. Ceiling per draw: ${settings.maxPerDraw ?? 'none'}${settings.maxPerLastDraw === null ? '' : `, then ${settings.maxPerLastDraw} in the last three`}. Advances: ${settings.autoAdvances}.`,
  answer: (out, players, share) => `Out before the end: ${out} of ${players} on average (${share}).`,
  meaning: 'A player is out who cannot bet at the last draw and has no advance left.',
  canWin: (count, players, share) => `Can still win at the last ball: ${count} of ${players} on average (${share}).`,
  winners: (count, acts) => `In ${acts} acts, different players who win an act or the night: ${count} on average.`,
  canWinMeaning: 'A player can win whose best allowed bet would reach the leader’s score.',
  header: ['Style', 'Players', 'Out', 'Median minute', 'Can win', 'Advances', 'Edge (95% CI)', 'Exact'],
  all: 'all',
  noInterval: 'An edge with no interval is not reliable: too few nights, or stakes with no limit.',
  when: 'Share of the players who go out, by minute:',
};

import type { odds as french } from '../../fr/cli/odds.ts';

export const odds: typeof french = {
  summary: 'give the chance, the payout and the bank’s edge, as exact fractions',
  bets: 'positions or announced bets (all 161 positions by default)',
  choice: 'what the player does with a blocked stake',
  header: ['Bet', 'Pays', 'Chance', '', 'Edge', ''],
  noEdge: 'An edge of 0: the stake that zero blocks is always left in play. Compare with --choice half.',
};

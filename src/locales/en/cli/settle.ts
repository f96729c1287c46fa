import { MAX_STAKE } from '../../../rules/amounts.ts';
import type { settle as french } from '../../fr/cli/settle.ts';

export const settle: typeof french = {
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

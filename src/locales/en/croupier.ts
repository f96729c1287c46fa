import type { croupier as french } from '../fr/croupier.ts';

export const croupier: typeof french = {
  launch: 'Launch the ball',
  endPractice: 'End the practice',
  dropping: 'The ball is dropping…',
  showRanking: 'Announce the ranking',
  rematchQuestion: 'Start a rematch?',
  rematchDetail: 'Everybody starts again with the first chips. This ranking stays under “Earlier games”.',
  choicesQuestion: 'Open without waiting?',
  choicesDetail: (names) => `Waiting for: ${names}. With no answer, blocked stakes stay in play.`,
  openAnyway: 'Open the draw',
  startRematch: 'Start the rematch',
};

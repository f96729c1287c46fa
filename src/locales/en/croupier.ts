import type { croupier as french } from '../fr/croupier.ts';

export const croupier: typeof french = {
  launch: 'Launch the ball',
  endPractice: 'End the practice',
  dropping: 'The ball is dropping…',
  showRanking: 'Announce the ranking',
  choicesQuestion: 'Open without waiting?',
  choicesDetail: (names) => `Waiting for: ${names}. With no answer, blocked stakes stay in play.`,
  openAnyway: 'Open the draw',
};

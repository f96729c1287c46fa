import type { stage as french } from '../fr/stage.ts';

export const stage: typeof french = {
  possibleWins: 'Fingers crossed…',
  replay: 'Slow motion',
  closesIn: (seconds) => `${seconds}\u00a0s left`,
  choosing: 'Leave it, or take half?',
  address: 'This computer’s address, by network',
  shareInstead: 'Play on this one screen',
  pair: 'Desk on a phone',
  noWinner: 'No bet was played, so there is no winner.',
  leader: 'in the lead',
  pausedHint: 'The clock is stopped.',
  fullScreen: 'Full screen',
  desk: 'Desk',
  backToSeat: 'Back to my seat',
  backToJoin: 'Back: play on this phone',
  playToo: 'Play too',
  enterNumber: 'Enter the number',
  newTable: 'New table',
  emptyRail: 'Players will sit here.',
  players: 'Players',
};

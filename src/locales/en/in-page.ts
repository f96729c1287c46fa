import type { inPage as french } from '../fr/in-page.ts';

export const inPage: typeof french = {
  otherTab: 'The game goes on in another tab.',
  playHere: 'Resume here',
  notSaved: 'This browser is not saving the game (storage is refused or full). You can play, but keep this tab open.',
};

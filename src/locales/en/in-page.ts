import type { inPage as french } from '../fr/in-page.ts';

export const inPage: typeof french = {
  otherTab: 'The game goes on in another tab.',
  playHere: 'Resume here',
  notSaved:
    'This browser is not saving the game (storage is refused, full or failing). You can play, but keep this tab open: it keeps trying. The desk can save the game to a file.',
};

import type { sound as french } from '../fr/sound.ts';

export const sound: typeof french = {
  status: {
    on: 'Sound on',
    muted: 'Sound off',
    locked: 'Click anywhere to turn the sound on',
    'no-output': 'No sound: connect speakers, then reload the page',
    elsewhere: 'The sound comes from another tab',
    unavailable: 'This browser cannot play sound',
  },
};

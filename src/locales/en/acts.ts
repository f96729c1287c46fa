import type * as french from '../fr/acts.ts';
import { numeralOf } from '../numerals.ts';

export const acts: typeof french.acts = {
  act: (act) => `Act\u00a0${numeralOf(act)}`,
  names: ['The Curtain Rises', 'The Golden Waltz', 'Under the Chandeliers', 'The Midnight Cotillion'],
  lastName: 'The Grand Finale',
  interval: 'Interval',
  winners: 'Winners by act',
  nobody: 'nobody',
  level: 'In this act, everybody starts level.',
  leading: 'In this act, you are in the lead!',
  behind: (gap) => `In this act, you are ${gap} off the lead.`,
};

import type { story as french } from '../fr/story.ts';
import { counted, formatChips, formatNet } from './grammar.ts';

export const story: typeof french = {
  chart: 'Through the night',
  start: 'Start',
  awards: 'The awards',
  journey: (name, { first, lowest, highest, last }) =>
    `${name}: ${first} at the start, ${lowest} at the lowest, ${highest} at the highest, ${last} at the end.`,
  titles: {
    gain: 'The big win',
    comeback: 'The comeback',
    leader: 'Front runner',
    faithful: 'Ever faithful',
    'near-miss': 'So close',
    streak: 'Hot streak',
    bold: 'Daredevil',
    explorer: 'Explorer',
  },
  feat(feat, betName) {
    switch (feat.kind) {
      case 'gain':
        return `${formatNet(feat.size)} when ${feat.number}\u00a0came up`;
      case 'comeback':
        return `From ${formatChips(feat.from)} to ${counted(feat.from + feat.size, 'chip')}`;
      case 'leader':
        return `In the lead for ${counted(feat.size, 'draw')}`;
      case 'faithful':
        return `${betName(feat.bet)}, ${counted(feat.size, 'time')}`;
      case 'near-miss':
        return `One pocket away, ${counted(feat.size, 'time')}`;
      case 'streak':
        return `${counted(feat.size, 'winning draw')} in a row`;
      case 'bold':
        return `${counted(feat.size, 'chip')} risked on single numbers`;
      case 'explorer':
        return counted(feat.size, 'different bet');
    }
  },
};

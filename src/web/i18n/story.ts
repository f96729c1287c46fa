import type { Feat } from '../../analysis/story/awards.ts';
import { formatChips, formatNet } from '../../rules/amounts.ts';
import { betName } from './bets.ts';
import { catalogue } from './language.ts';
import { countEn, countFr } from './typography.ts';

interface StoryWords {
  chart: string;
  start: string;
  awards: string;
  /** A line of the chart, for those who cannot see it. */
  journey: (name: string, scores: Record<'first' | 'lowest' | 'highest' | 'last', string>) => string;
  titles: Record<Feat['kind'], string>;
  feat: (feat: Feat) => string;
}

export const storyWords = catalogue<StoryWords>(
  {
    chart: 'Au fil de la soirée',
    start: 'Départ',
    awards: 'Le palmarès',
    journey: (name, { first, lowest, highest, last }) =>
      `${name}\u00a0: ${first} au départ, ${lowest} au plus bas, ${highest} au plus haut, ${last} à la fin.`,
    titles: {
      gain: 'Le gros coup',
      comeback: 'La remontée',
      leader: 'Le maillot jaune',
      faithful: 'La fidélité',
      'near-miss': 'À un cheveu',
      streak: 'La main chaude',
      bold: 'L’audace',
      explorer: 'Touche-à-tout',
    },
    feat(feat) {
      switch (feat.kind) {
        case 'gain':
          return `${formatNet(feat.size)} d’un coup, quand le\u00a0${feat.number} est sorti`;
        case 'comeback':
          return `De ${formatChips(feat.from)} à ${countFr(feat.from + feat.size, 'jeton')}`;
        case 'leader':
          return `En tête pendant ${countFr(feat.size, 'tirage')}`;
        case 'faithful':
          return `${betName(feat.bet)}, ${feat.size}\u00a0fois`;
        case 'near-miss':
          return `${feat.size}\u00a0fois à une case de son numéro`;
        case 'streak':
          return `${countFr(feat.size, 'tirage')} gagnants d’affilée`;
        case 'bold':
          return `${countFr(feat.size, 'jeton')} risqués en plein`;
        case 'explorer':
          return `${countFr(feat.size, 'mise')} différentes`;
      }
    },
  },
  {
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
    feat(feat) {
      switch (feat.kind) {
        case 'gain':
          return `${formatNet(feat.size)} when ${feat.number}\u00a0came up`;
        case 'comeback':
          return `From ${formatChips(feat.from)} to ${countEn(feat.from + feat.size, 'chip')}`;
        case 'leader':
          return `In the lead for ${countEn(feat.size, 'draw')}`;
        case 'faithful':
          return `${betName(feat.bet)}, ${countEn(feat.size, 'time')}`;
        case 'near-miss':
          return `One pocket away, ${countEn(feat.size, 'time')}`;
        case 'streak':
          return `${countEn(feat.size, 'winning draw')} in a row`;
        case 'bold':
          return `${countEn(feat.size, 'chip')} risked on single numbers`;
        case 'explorer':
          return countEn(feat.size, 'different bet');
      }
    },
  },
);

import type { Feat } from '../../analysis/story/awards.ts';
import { counted, formatChips, formatNet } from './grammar.ts';

interface StoryWords {
  chart: string;
  start: string;
  awards: string;
  /** A line of the chart, for those who cannot see it. */
  journey: (name: string, scores: Record<'first' | 'lowest' | 'highest' | 'last', string>) => string;
  titles: Record<Feat['kind'], string>;
  feat: (feat: Feat, betName: (id: string) => string) => string;
}

export const story: StoryWords = {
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
  feat(feat, betName) {
    switch (feat.kind) {
      case 'gain':
        return `${formatNet(feat.size)} d’un coup, quand le\u00a0${feat.number} est sorti`;
      case 'comeback':
        return `De ${formatChips(feat.from)} à ${counted(feat.from + feat.size, 'jeton')}`;
      case 'leader':
        return `En tête pendant ${counted(feat.size, 'tirage')}`;
      case 'faithful':
        return `${betName(feat.bet)}, ${feat.size}\u00a0fois`;
      case 'near-miss':
        return `${feat.size}\u00a0fois à une case de son numéro`;
      case 'streak':
        return `${counted(feat.size, 'tirage')} gagnants d’affilée`;
      case 'bold':
        return `${counted(feat.size, 'jeton')} risqués en plein`;
      case 'explorer':
        return `${counted(feat.size, 'mise')} différentes`;
    }
  },
};

export type Language = 'fr' | 'en';

export type BetProblem =
  'empty' | 'unknown-word' | 'off-the-wheel' | 'repeated' | 'no-such-position' | 'wrong-kind' | 'no-such-announcement';

type Wording = Record<BetProblem | 'nearest', (text: string) => string>;

const WORDING: Record<Language, Wording> = {
  fr: {
    empty: () => 'Aucune mise n’est indiquée.',
    'unknown-word': (word) => `« ${word} » n’est ni un numéro ni le nom d’une mise.`,
    'off-the-wheel': (number) => `${number} n’est pas sur la roulette, qui va de 0 à 36.`,
    repeated: (part) => `${part} est indiqué deux fois.`,
    'no-such-position': (text) => `« ${text} » n’a pas de place sur le tapis.`,
    'wrong-kind': (text) => `Dans « ${text} », le type de mise ne correspond pas à ce qui le suit.`,
    'no-such-announcement': (text) => `« ${text} » n’existe pas : les finales vont de 0 à 9, et les voisins de 0 à 36.`,
    nearest: (id) => `La position la plus proche est ${id}.`,
  },
  en: {
    empty: () => 'No bet is named.',
    'unknown-word': (word) => `"${word}" is neither a number nor the name of a bet.`,
    'off-the-wheel': (number) => `${number} is not on the wheel, which runs from 0 to 36.`,
    repeated: (part) => `${part} is named twice.`,
    'no-such-position': (text) => `"${text}" has no place on the tapis.`,
    'wrong-kind': (text) => `In "${text}", the kind of bet does not agree with what follows it.`,
    'no-such-announcement': (text) => `There is no "${text}": finales run from 0 to 9, and neighbours from 0 to 36.`,
    nearest: (id) => `The nearest position is ${id}.`,
  },
};

export function explain(problem: BetProblem, culprit: string, nearest: string | null, language: Language): string {
  const wording = WORDING[language];
  const cause = wording[problem](culprit);
  return nearest === null ? cause : `${cause} ${wording.nearest(nearest)}`;
}

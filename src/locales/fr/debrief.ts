import { type AfterRuns, type Martingale, RUN } from '../../analysis/story/debrief.ts';
import type { BankVerdict, HotVerdict, MartingaleVerdict } from '../../analysis/story/verdicts.ts';
import { counted, plural } from './formats.ts';

interface DebriefWords {
  title: string;
  back: string;
  bank: {
    title: string;
    lead: (staked: number, draws: number) => string;
    kept: string;
    lost: string;
    expected: string;
    spread: string;
    verdicts: Record<BankVerdict, string>;
    edge: string;
    noEdge: string;
    assumption: string;
  };
  hot: {
    title: string;
    lead: string;
    tries: (count: number) => string;
    hits: (count: number) => string;
    expected: string;
    verdicts: Record<HotVerdict, string>;
    moral: string;
    runs: (after: AfterRuns) => string;
    noRun: string;
  };
  martingale: {
    title: string;
    lead: (martingale: Martingale) => string;
    run: (count: number) => string;
    needed: string;
    net: (stopped: boolean) => string;
    verdicts: Record<MartingaleVerdict, (draw: number) => string>;
    moral: string;
    fatal: (run: number) => string;
  };
}

export const debrief: DebriefWords = {
  title: 'Ce que la soirée nous apprend',
  back: 'Retour au podium',
  bank: {
    title: 'La banque',
    lead: (staked, draws) => `En ${counted(draws, 'tirage')}, vous avez misé ${counted(staked, 'jeton')} en tout.`,
    kept: 'de gain pour la banque',
    lost: 'de perte\u00a0: vous l’avez battue\u00a0!',
    expected: 'de gain moyen prévu',
    spread: 'd’écart habituel (le hasard)',
    verdicts: {
      'no-bet': 'Personne n’a misé\u00a0: personne n’a rien perdu.',
      'no-luck': 'Ces mises ne laissaient aucune place au hasard.',
      usual: 'Son résultat reste dans l’écart habituel.',
      above: 'Elle a fait mieux que prévu, au-delà de l’écart habituel.',
      below: 'Elle a fait moins bien que prévu, au-delà de l’écart habituel.',
    },
    edge: 'À la longue, son avantage grandit plus vite que cet écart.',
    noEdge: 'Avec ces règles, vos mises ne lui donnaient aucun avantage.',
    assumption: 'Le calcul suppose qu’une mise bloquée par le zéro reste toujours en jeu.',
  },
  hot: {
    title: 'Numéros chauds',
    lead: 'Et si on jouait toujours le numéro le plus sorti (à égalité, le dernier)\u00a0?',
    tries: (count) => plural(count, 'essai', 'essais'),
    hits: (count) => plural(count, 'réussite', 'réussites'),
    expected: 'en moyenne, pour tout numéro',
    verdicts: {
      'too-few': 'Un seul tirage\u00a0: rien à comparer.',
      never: 'Ce soir, cela n’aurait jamais gagné.',
      'no-better': 'Ce soir, pas mieux que le hasard.',
      lucky: 'Ce soir, mieux que la moyenne\u00a0: cela arrive.',
    },
    moral: 'Une roue équilibrée n’a pas de mémoire\u00a0: c’est toujours 1\u00a0chance sur\u00a037.',
    runs: ({ same, other, zero }) =>
      `Après ${RUN}\u00a0fois la même couleur\u00a0: ${same}\u00a0fois la même, ${other}\u00a0fois l’autre${zero ? `, ${zero}\u00a0fois le zéro` : ''}. Rouge et noir gardent la même chance.`,
    noRun: `Aucun tirage n’a suivi ${RUN}\u00a0fois la même couleur.`,
  },
  martingale: {
    title: 'La martingale',
    lead: ({ base, chips }) =>
      `Et si, avec ${counted(chips, 'jeton')}, on misait ${base} sur rouge, en doublant à chaque perte\u00a0?`,
    run: (count) => plural(count, 'perte de suite, au pire', 'pertes de suite, au pire'),
    needed: 'à miser au tirage suivant',
    net: (stopped) => (stopped ? 'de bilan, à l’arrêt' : 'de bilan, à la fin'),
    verdicts: {
      chips: (draw) => `Elle craque après le tirage\u00a0${draw}\u00a0: plus assez de jetons pour doubler.`,
      limit: (draw) => `Elle craque après le tirage\u00a0${draw}\u00a0: la table interdit de miser autant.`,
      lucky: () => 'Ce soir, elle gagne\u00a0: par chance, aucune série n’a été trop longue.',
      behind: () => 'Ce soir, elle tient, mais ne gagne rien.',
    },
    moral: 'Elle risque gros pour gagner peu.',
    fatal: (run) =>
      `Au départ, il suffit de ${counted(run, 'noir')}${run > 1 ? ' de suite' : ''} pour la faire craquer.`,
  },
};

import { type AfterRuns, type Martingale, RUN } from '../../analysis/story/debrief.ts';
import type { PleinEdges } from '../../analysis/story/nights.ts';
import { NIGHTS } from '../../analysis/story/replay.ts';
import type { HotVerdict, LongRunVerdict, MartingaleVerdict, Winner } from '../../analysis/story/verdicts.ts';
import { counted, formatChips, plural } from './grammar.ts';

interface DebriefWords {
  title: string;
  back: string;
  chips: (count: number) => string;
  wins: Record<Winner, string>;
  progress: (nights: number) => string;
  assumption: string;
  tonight: {
    tab: string;
    noBet: string;
    headline: Record<Winner, (chips: number) => string>;
    lead: (staked: number, draws: number) => string;
    nights: (count: number) => string;
    axis: Record<'players' | 'bank', string>;
    alike: Record<Winner, (nights: number) => string>;
    average: (chips: string) => string;
    inCasino: (chips: string) => string;
  };
  longRun: {
    tab: string;
    headline: string;
    lead: string;
    after: (nights: number) => string;
    predicted: string;
    whose: Record<Winner, string>;
    axis: string;
    total: Record<Winner, (chips: number) => string>;
    morals: Record<LongRunVerdict, string>;
  };
  zero: { tab: string; headline: string; lead: string; cases: Record<keyof PleinEdges, string>; moral: string };
  systems: { tab: string };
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
    won: (chips: number) => string;
    lost: (chips: number) => string;
    verdicts: Record<MartingaleVerdict, (draw: number) => string>;
    moral: string;
    fatal: (run: number) => string;
  };
}

const outOfAll = (nights: number): string => `${counted(nights, 'soirée')} sur\u00a0${formatChips(NIGHTS)}`;

export const debrief: DebriefWords = {
  title: 'Ce que la soirée nous apprend',
  back: 'Retour au podium',
  chips: (count) => plural(count, 'jeton'),
  wins: { players: 'Les joueurs gagnent', nobody: 'Égalité', bank: 'La banque gagne' },
  progress: (nights) => `${outOfAll(nights)}…`,
  assumption: 'On suppose qu’une mise bloquée par le zéro reste en jeu. Si la partie finit, on en rend la moitié.',
  tonight: {
    tab: 'Ce soir',
    noBet: 'Personne n’a misé\u00a0: ni la banque ni les joueurs n’ont rien gagné.',
    headline: {
      players: (chips) => `Ce soir, les joueurs ont gagné ${counted(chips, 'jeton')}.`,
      nobody: () => 'Ce soir, banque et joueurs sont à égalité.',
      bank: (chips) => `Ce soir, la banque a gagné ${counted(chips, 'jeton')}.`,
    },
    lead: (staked, draws) =>
      `Et les autres soirs\u00a0? Rejouons ${formatChips(NIGHTS)}\u00a0fois toutes vos mises\u00a0: ${counted(staked, 'jeton')} en ${counted(draws, 'tirage')}.`,
    nights: (count) => counted(count, 'soirée'),
    axis: { players: 'gain des joueurs', bank: 'gain de la banque' },
    alike: {
      players: (nights) => `Les joueurs gagnent autant que ce soir, ou plus, ${outOfAll(nights)}.`,
      nobody: (nights) => `Une égalité comme ce soir arrive ${outOfAll(nights)}.`,
      bank: (nights) => `La banque gagne autant que ce soir, ou plus, ${outOfAll(nights)}.`,
    },
    average: (chips) => `En moyenne, la banque gagne ${chips} par soirée.`,
    inCasino: (chips) => `Au casino, elle gagnerait ${chips}.`,
  },
  longRun: {
    tab: 'À la longue',
    headline: 'Sur 100\u00a0jetons misés, qui gagne combien\u00a0?',
    lead: 'Partons de ce soir, et ajoutons une à une les soirées rejouées.',
    after: (nights) => `Après ${counted(nights, 'soirée')}`,
    predicted: 'Prévu par le calcul',
    whose: { players: 'pour les joueurs', nobody: 'pour chacun', bank: 'pour la banque' },
    axis: 'soirées ajoutées',
    total: {
      players: (chips) => `En tout, les joueurs gagnent ${counted(chips, 'jeton')}.`,
      nobody: () => 'En tout, banque et joueurs sont à égalité.',
      bank: (chips) => `En tout, la banque prend ${counted(chips, 'jeton')} aux joueurs.`,
    },
    morals: {
      edge: 'Plus on joue, moins la chance compte. À la longue, c’est la banque qui gagne.',
      unsettled: 'La banque a pourtant l’avantage\u00a0: avec ces mises, il faut encore plus de soirées pour le voir.',
      'no-edge':
        'C’est le hasard qui décide\u00a0: vos pleins ne donnent aucun avantage à la banque, sauf si la partie finit sur un zéro.',
    },
  },
  zero: {
    tab: 'Et au casino\u00a0?',
    headline: 'Ici, on peut jouer un numéro à armes égales avec la banque.',
    lead: 'Sur 100\u00a0jetons misés en plein (un seul numéro, de 1 à 36), la banque gagne en moyenne\u00a0:',
    cases: {
      left: 'Ici, si on laisse sa mise en jeu après un zéro',
      halved: 'Ici, si on en reprend la moitié',
      casino: 'Au casino, où le zéro la fait perdre',
    },
    moral: 'Aucun casino ne fait ce cadeau. Et même ici, la banque a l’avantage sur toutes les autres mises.',
  },
  systems: { tab: 'Des astuces\u00a0?' },
  hot: {
    title: 'Numéros chauds',
    lead: 'Et si on jouait toujours le numéro le plus sorti (à égalité, le dernier)\u00a0?',
    tries: (count) => plural(count, 'essai', 'essais'),
    hits: (count) => plural(count, 'essai gagnant', 'essais gagnants'),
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
    run: (count) => plural(count, 'tirage perdu de suite, au pire', 'tirages perdus de suite, au pire'),
    needed: 'à miser au tirage suivant',
    won: (chips) => plural(chips, 'jeton gagné en tout', 'jetons gagnés en tout'),
    lost: (chips) => plural(chips, 'jeton perdu en tout', 'jetons perdus en tout'),
    verdicts: {
      chips: (draw) => `Elle craque après le tirage\u00a0${draw}\u00a0: plus assez de jetons pour doubler.`,
      limit: (draw) => `Elle craque après le tirage\u00a0${draw}\u00a0: la table interdit de miser autant.`,
      lucky: () => 'Ce soir, le joueur gagne\u00a0: par chance, aucune série n’a été trop longue.',
      behind: () => 'Ce soir, elle tient, mais le joueur ne gagne rien.',
    },
    moral: 'On risque gros pour gagner peu.',
    fatal: (run) =>
      `Au départ, il suffit de ${counted(run, 'noir')}${run > 1 ? ' de suite' : ''} pour la faire craquer.`,
  },
};

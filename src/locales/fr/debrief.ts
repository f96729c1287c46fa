import { NIGHTS } from '../../analysis/story/replay.ts';
import { counted, formatChips, plural } from './grammar.ts';

const outOfAll = (nights: number): string => `${counted(nights, 'soirée')} sur\u00a0${formatChips(NIGHTS)}`;

export const debrief = {
  title: 'Ce que la soirée nous apprend',
  back: 'Retour au podium',
  sources: { tonight: 'Ce soir', simulation: 'Simulation', theory: 'Théorie' },
  wins: { players: 'Les joueurs gagnent', bank: 'La banque gagne' },
  progress: (nights: number) => `${outOfAll(nights)}…`,
  assumption: 'On suppose qu’une mise bloquée par le zéro reste en jeu. Si la partie finit, on en rend la moitié.',
  bet: {
    tab: 'Une mise',
    pick: 'Misons 1\u00a0jeton sur',
    steps: {
      chance: 'Quelles chances\u00a0?',
      gain: 'Quels gains\u00a0?',
      product: 'Multiplions',
      sum: 'Additionnons',
      tonight: 'Et ce soir\u00a0?',
    },
    again: 'Recommencer',
    columns: { outcome: 'Issue', chance: 'Probabilité', gain: 'Gain', product: 'Produit' },
    outcomes: {
      won: (pockets: number) => `Gagné\u00a0: ${counted(pockets, 'numéro')}`,
      lost: (pockets: number) => `Perdu\u00a0: ${counted(pockets, 'numéro')}`,
      blocked: () => 'Bloqué\u00a0: le zéro',
      halved: () => 'Moitié rendue\u00a0: le zéro',
    },
    expectation: 'En théorie, l’espérance du gain est',
    meaning: (gain: string) => `soit ${gain} en moyenne pour 100\u00a0jetons misés.`,
    staked: (chips: number) => `Votre gain, pour ${counted(chips, 'jeton misé', 'jetons misés')}\u00a0:`,
    unplayed: 'Ce soir, personne n’a joué cette mise.',
    blocked: (halved: string, casino: string) =>
      `Bloqué, le jeton reste en jeu\u00a0: on compte son gain moyen. Si on en reprend la moitié, l’espérance est −${halved}. Si le zéro le faisait perdre, elle serait −${casino}.`,
  },
  numbers: {
    tab: 'Les fréquences',
    headline: (draws: number, each: string) =>
      `En ${counted(draws, 'tirage')}, chaque numéro sort ${each}\u00a0fois en théorie.`,
    came: (number: number, count: number) => `Le ${number}\u00a0: ${count}\u00a0fois`,
    colours: { rouge: 'Rouge', noir: 'Noir', 0: 'Zéro' },
    never: 'Jamais sortis',
    moral: 'La roue n’a pas de mémoire\u00a0: chacun garde 1\u00a0chance sur\u00a037.',
  },
  nights: {
    tab: 'D’autres soirées',
    headline: 'Combien la banque gagne-t-elle en une soirée\u00a0?',
    lead: (staked: number, draws: number) =>
      `Simulons ${formatChips(NIGHTS)}\u00a0soirées avec vos mises\u00a0: ${counted(staked, 'jeton')} en ${counted(draws, 'tirage')}.`,
    alike: {
      players: (nights: number) => `Les joueurs y gagnent autant que ce soir, ou plus, ${outOfAll(nights)}.`,
      nobody: (nights: number) => `Une égalité comme ce soir y arrive ${outOfAll(nights)}.`,
      bank: (nights: number) => `La banque y gagne autant que ce soir, ou plus, ${outOfAll(nights)}.`,
    },
    margin: (chips: string, count: number) =>
      `La moyenne simulée dépend encore du hasard\u00a0: 19\u00a0fois sur\u00a020, elle s’écarte de la théorie de ${chips}\u00a0${plural(count, 'jeton')} au plus.`,
  },
  longRun: {
    tab: 'À la longue',
    headline: 'Combien la banque gagne-t-elle pour 100\u00a0jetons misés\u00a0?',
    lead: 'Partons de ce soir, et ajoutons une à une les soirées simulées.',
    axis: 'soirées ajoutées',
    total: {
      players: (chips: number) => `Au bout de la simulation, les joueurs ont gagné ${counted(chips, 'jeton')}.`,
      nobody: () => 'Au bout de la simulation, banque et joueurs sont à égalité.',
      bank: (chips: number) => `Au bout de la simulation, la banque a gagné ${counted(chips, 'jeton')}.`,
    },
    morals: {
      edge: 'Plus on joue, moins la chance compte. À la longue, c’est la banque qui gagne.',
      unsettled: 'La banque a pourtant l’avantage\u00a0: avec ces mises, il faut encore plus de soirées pour le voir.',
      'no-edge':
        'C’est le hasard qui décide\u00a0: vos pleins ne donnent aucun avantage à la banque, sauf si la partie finit sur un zéro.',
    },
  },
};

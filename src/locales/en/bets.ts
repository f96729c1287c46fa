import { PAYOUTS } from '../../rules/positions.ts';
import type { bets as french } from '../fr/bets.ts';
import { formatChips, plural } from './grammar.ts';

export const bets: typeof french = {
  kinds: {
    plein: 'Single',
    cheval: 'Split',
    transversale: 'Street',
    carre: 'Corner',
    sixain: 'Six line',
    colonne: 'Column',
    douzaine: 'Dozen',
    'deux-colonnes': 'Two columns',
    'deux-douzaines': 'Two dozens',
    'chance-simple': 'Even chance',
  },
  chances: {
    rouge: 'Rouge (red)',
    noir: 'Noir (black)',
    pair: 'Pair (even)',
    impair: 'Impair (odd)',
    manque: 'Manque',
    passe: 'Passe',
  },
  range: (lowest, highest) => `${lowest} to ${highest}`,
  covers: (count) => `${count} ${plural(count, 'number')}`,
  times: (pays) => `${pays}\u00a0to\u00a01`,
  pays: (pays, gain) => `Pays ${pays} to 1: a gain of ${gain}`,
  help: 'Payouts and the zero rule',
  helpIntro: 'A winning stake comes back, with its gain.',
  columns: ['Bet', 'Numbers', 'Pays'],
  zeroRule: (name) => `Zero (the “${name}” rule)`,
  limits: ({ minStake, maxStake, maxPerDraw, maxPerLastDraw }) =>
    `Per position: at least ${formatChips(minStake)}${maxStake === null ? '' : `, at most ${formatChips(maxStake)}`}.` +
    (maxPerDraw === null ? '' : ` Per draw: at most ${formatChips(maxPerDraw)}.`) +
    (maxPerLastDraw === null ? '' : ` In each of the last three draws: at most ${formatChips(maxPerLastDraw)}.`),
  announced: 'Neighbours and finales',
  announcedSetting: 'Neighbours, tiers, orphelins and finales, for seasoned players',
  sections: { voisins: 'Voisins du zéro', tiers: 'Tiers', orphelins: 'Orphelins', 'jeu-zero': 'Jeu zéro' },
  finales: 'Finales',
  neighbours: (number) => `${number} and its neighbours`,
  racetrackHint: (cost) => `A number on the track is played with its neighbours, two on each side: ${cost}.`,
  picker: 'Bet by number',
  pickerBack: 'Another number',
  pickerFor: (number, stake) => `${stake} with ${number}`,
  gain: (gain) => `wins ${gain}`,
  guide: (covers, pays) => `${covers}, and it pays ${pays} to 1.`,
  simple: {
    chances: { rouge: 'Red', noir: 'Black', pair: 'Even', impair: 'Odd' },
    toFull: 'Full tapis',
    toSimple: 'Simple tapis',
    tap: 'Touch a box',
    on: (bet) => `on ${bet}`,
    elsewhere: (chips) => `${chips} on the full tapis`,
  },
  ruleNames: { salon: 'Salon', prison: 'En prison', partage: 'Partage', european: 'European' },
  rules: {
    salon: `On zero, a stake on a single number is blocked: take half back, or leave it for the next draw, where it can win ${PAYOUTS.plein} to 1. Other bets without 0 lose, even “pair”.`,
    prison:
      'On zero, an even chance is blocked: take half back, or leave it, and it comes back with no gain if it wins the next draw. Other bets without 0 lose.',
    partage: 'On zero, half of each even chance comes back at once. Other bets without 0 lose.',
    european: 'On zero, every bet without 0 loses.',
  },
};

import { formatChips } from '../../rules/amounts.ts';
import { findAnnounced } from '../../rules/announced.ts';
import { type Kind, PAYOUTS, positionOf } from '../../rules/positions.ts';
import type { RuleSetName } from '../../rules/settlement.ts';
import { catalogue } from './language.ts';

interface BetWords {
  kinds: Record<Kind, string>;
  /** What an even chance is called. The tapis itself stays in French. */
  chances: Record<string, string>;
  range: (lowest: number, highest: number) => string;
  covers: (count: number) => string;
  times: (pays: string) => string;
  pays: (pays: string, gain: string) => string;
  help: string;
  helpIntro: string;
  columns: [string, string, string];
  zeroRule: (name: string) => string;
  limits: (min: number, max: number | null, ceiling: number | null) => string;
  announced: string;
  announcedSetting: string;
  sections: Record<string, string>;
  finales: string;
  neighbours: (number: string) => string;
  racetrackHint: (cost: string) => string;
  picker: string;
  pickerBack: string;
  pickerFor: (number: number, stake: string) => string;
  gain: (gain: string) => string;
  lesson: (covers: string, pays: string) => string;
  ruleNames: Record<RuleSetName, string>;
  rules: Record<RuleSetName, string>;
}

export const betWords = catalogue<BetWords>(
  {
    kinds: {
      plein: 'Plein',
      cheval: 'Cheval',
      transversale: 'Transversale',
      carre: 'Carré',
      sixain: 'Sixain',
      colonne: 'Colonne',
      douzaine: 'Douzaine',
      'deux-colonnes': 'Deux colonnes',
      'deux-douzaines': 'Deux douzaines',
      'chance-simple': 'Chance simple',
    },
    chances: { rouge: 'Rouge', noir: 'Noir', pair: 'Pair', impair: 'Impair', manque: 'Manque', passe: 'Passe' },
    range: (lowest, highest) => `${lowest} à ${highest}`,
    covers: (count) => (count > 1 ? `${count} numéros` : '1 numéro'),
    times: (pays) => `${pays}\u00a0fois`,
    pays: (pays, gain) => `${pays} fois la mise : gain de ${gain}`,
    help: 'Gains et règle du zéro',
    helpIntro: 'Une mise gagnante est rendue, avec son gain.',
    columns: ['Mise', 'Numéros', 'Gain'],
    zeroRule: (name) => `Le zéro (règle « ${name} »)`,
    limits: (min, max, ceiling) =>
      `Par position : ${min} au moins${max === null ? '' : `, ${max} au plus`}.${ceiling === null ? '' : ` Par tirage : ${ceiling} au plus.`}`,
    announced: 'Annonces',
    announcedSetting: 'Annonces (voisins, tiers, orphelins…), pour joueurs avertis',
    sections: { voisins: 'Voisins du zéro', tiers: 'Tiers', orphelins: 'Orphelins', 'jeu-zero': 'Jeu zéro' },
    finales: 'Finales',
    neighbours: (number) => `${number} et ses voisins`,
    racetrackHint: (cost) => `Un numéro de la piste se joue avec ses voisins, deux de chaque côté : ${cost}.`,
    picker: 'Miser par numéro',
    pickerBack: 'Autre numéro',
    pickerFor: (number, stake) => `${stake} avec le ${number}`,
    gain: (gain) => `gain de ${gain}`,
    lesson: (covers, pays) => `${covers}, et un gain de ${pays} fois la mise.`,
    ruleNames: { salon: 'Salon', prison: 'En prison', partage: 'Partage', european: 'Européenne' },
    rules: {
      salon: `Au zéro, une mise en plein est bloquée : on en retire la moitié, ou on la laisse pour le tirage suivant, où elle peut gagner ${PAYOUTS.plein} fois. Les autres mises sans le 0 perdent, pair compris.`,
      prison:
        'Au zéro, une chance simple est bloquée : on en retire la moitié, ou on la laisse, et elle est rendue sans gain si elle gagne au tirage suivant. Les autres mises sans le 0 perdent.',
      partage: 'Au zéro, la moitié de chaque chance simple est rendue aussitôt. Les autres mises sans le 0 perdent.',
      european: 'Au zéro, toutes les mises sans le 0 perdent.',
    },
  },
  {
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
    covers: (count) => (count > 1 ? `${count} numbers` : '1 number'),
    times: (pays) => `${pays}\u00a0to\u00a01`,
    pays: (pays, gain) => `Pays ${pays} to 1: a gain of ${gain}`,
    help: 'Payouts and the zero rule',
    helpIntro: 'A winning stake comes back, with its gain.',
    columns: ['Bet', 'Numbers', 'Pays'],
    zeroRule: (name) => `Zero (the “${name}” rule)`,
    limits: (min, max, ceiling) =>
      `Per position: at least ${min}${max === null ? '' : `, at most ${max}`}.${ceiling === null ? '' : ` Per draw: at most ${ceiling}.`}`,
    announced: 'Announced bets',
    announcedSetting: 'Announced bets (voisins, tiers, orphelins…), for seasoned players',
    sections: { voisins: 'Voisins du zéro', tiers: 'Tiers', orphelins: 'Orphelins', 'jeu-zero': 'Jeu zéro' },
    finales: 'Finales',
    neighbours: (number) => `${number} and its neighbours`,
    racetrackHint: (cost) => `A number on the track is played with its neighbours, two on each side: ${cost}.`,
    picker: 'Bet by number',
    pickerBack: 'Another number',
    pickerFor: (number, stake) => `${stake} with ${number}`,
    gain: (gain) => `wins ${gain}`,
    lesson: (covers, pays) => `${covers}, and it pays ${pays} to 1.`,
    ruleNames: { salon: 'Salon', prison: 'En prison', partage: 'Partage', european: 'European' },
    rules: {
      salon: `On zero, a stake on a single number is blocked: take half back, or leave it for the next draw, where it can win ${PAYOUTS.plein} to 1. Other bets without 0 lose, even “pair”.`,
      prison:
        'On zero, an even chance is blocked: take half back, or leave it, and it comes back with no gain if it wins the next draw. Other bets without 0 lose.',
      partage: 'On zero, half of each even chance comes back at once. Other bets without 0 lose.',
      european: 'On zero, every bet without 0 loses.',
    },
  },
);

function announcedName(id: string): string {
  const { sections, neighbours } = betWords();
  const [family, number = ''] = id.split('-');
  return sections[id] ?? (family === 'finale' ? `Finale ${number}` : neighbours(number));
}

/** A bet as a player would name it: `Carré 16 · 17 · 19 · 20`, `Douzaine 1 à 12`. */
export function betName(id: string): string {
  if (findAnnounced(id)) return announcedName(id);
  const { kind, numbers } = positionOf(id);
  const { kinds, chances, range } = betWords();
  const span = range(numbers[0] ?? 0, numbers.at(-1) ?? 0);
  if (kind === 'chance-simple')
    return id === 'manque' || id === 'passe' ? `${chances[id]} (${span})` : `${chances[id]}`;
  if (kind === 'colonne' || kind === 'deux-colonnes') return `${kinds[kind]} ${id.replace('-', ' · ')}`;
  return `${kinds[kind]} ${numbers.length > 4 ? span : numbers.join(' · ')}`;
}

export function payoutOf(kind: Kind): string {
  return betWords().times(formatChips(PAYOUTS[kind]));
}

import { type Kind, PAYOUTS } from '../../rules/positions.ts';
import type { RuleSetName } from '../../rules/settlement.ts';
import type { Settings } from '../../table/settings.ts';
import { formatChips, plural } from './grammar.ts';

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
  limits: (settings: Settings) => string;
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
  guide: (covers: string, pays: string) => string;
  simple: {
    /** Beside their pictures. The other two are only figures. */
    chances: Record<string, string>;
    toFull: string;
    toSimple: string;
    tap: string;
    on: (bet: string) => string;
    elsewhere: (chips: string) => string;
  };
  ruleNames: Record<RuleSetName, string>;
  rules: Record<RuleSetName, string>;
}

export const bets: BetWords = {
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
  covers: (count) => `${count} ${plural(count, 'numéro')}`,
  times: (pays) => `${pays}\u00a0fois`,
  pays: (pays, gain) => `${pays} fois la mise : gain de ${gain}`,
  help: 'Gains et règle du zéro',
  helpIntro: 'Une mise gagnante est rendue, avec son gain.',
  columns: ['Mise', 'Numéros', 'Gain'],
  zeroRule: (name) => `Le zéro (règle « ${name} »)`,
  limits: ({ minStake, maxStake, maxPerDraw, maxPerLastDraw }) =>
    `Par position : ${formatChips(minStake)} au moins${maxStake === null ? '' : `, ${formatChips(maxStake)} au plus`}.` +
    (maxPerDraw === null ? '' : ` Par tirage : ${formatChips(maxPerDraw)} au plus.`) +
    (maxPerLastDraw === null ? '' : ` À chacun des trois derniers tirages : ${formatChips(maxPerLastDraw)} au plus.`),
  announced: 'Voisins et finales',
  announcedSetting: 'Voisins, tiers, orphelins et finales, pour joueurs avertis',
  sections: { voisins: 'Voisins du zéro', tiers: 'Tiers', orphelins: 'Orphelins', 'jeu-zero': 'Jeu zéro' },
  finales: 'Finales',
  neighbours: (number) => `${number} et ses voisins`,
  racetrackHint: (cost) => `Un numéro de la piste se joue avec ses voisins, deux de chaque côté : ${cost}.`,
  picker: 'Miser par numéro',
  pickerBack: 'Autre numéro',
  pickerFor: (number, stake) => `${stake} avec le ${number}`,
  gain: (gain) => `gain de ${gain}`,
  guide: (covers, pays) => `${covers}, et un gain de ${pays} fois la mise.`,
  simple: {
    chances: { rouge: 'Rouge', noir: 'Noir', pair: 'Pair', impair: 'Impair' },
    toFull: 'Tapis complet',
    toSimple: 'Tapis simple',
    tap: 'Touchez une case',
    on: (bet) => `sur ${bet}`,
    elsewhere: (chips) => `${chips} sur le tapis complet`,
  },
  ruleNames: { salon: 'Salon', prison: 'En prison', partage: 'Partage', european: 'Européenne' },
  rules: {
    salon: `Au zéro, une mise en plein est bloquée : on en retire la moitié, ou on la laisse pour le tirage suivant, où elle peut gagner ${PAYOUTS.plein} fois. Les autres mises sans le 0 perdent, pair compris.`,
    prison:
      'Au zéro, une chance simple est bloquée : on en retire la moitié, ou on la laisse, et elle est rendue sans gain si elle gagne au tirage suivant. Les autres mises sans le 0 perdent.',
    partage: 'Au zéro, la moitié de chaque chance simple est rendue aussitôt. Les autres mises sans le 0 perdent.',
    european: 'Au zéro, toutes les mises sans le 0 perdent.',
  },
};

import type { Audit } from '../../../analysis/audit/audit.ts';
import type { RefusalCode } from '../../../table/refusal.ts';
import { recordProblems } from '../record-problems.ts';

export const audit = {
  summary: 'rejoue le journal d’une table et vérifie chaque paiement',
  record: 'le journal complet de la table, exporté en JSON',
  missing: (file: string) => `Le fichier « ${file} » n’existe pas.`,
  unreadable: (file: string, code: string) => `Impossible de lire le fichier « ${file} » (${code}).`,
  refused: recordProblems,
};

export const auditReport = {
  sound: (code: string) => `Table ${code} : le journal est conforme aux règles.`,
  unsound: (code: string) => `Table ${code} : le journal n’est PAS conforme aux règles.`,
  rules: (rules: string, real: boolean) => `Règle du zéro : ${rules}. Roulette ${real ? 'réelle' : 'virtuelle'}.`,
  counts: ({ changes, draws, payments }: Audit) =>
    `Changements vérifiés : ${changes}. Tirages : ${draws}. Paiements recalculés : ${payments}.`,
  unfinished: 'Le journal s’arrête avant la fin de la partie.',
  none: 'Aucune avance, annulation ni correction.',
  unlisted: (count: number) => `Autres interventions, vérifiées sans être listées : ${count}.`,
  interventions: ['Version', 'Partie', 'Tirage', 'Avances, annulations et corrections'],
  advance: (chips: string, name: string, automatic: boolean) =>
    `Avance ${automatic ? 'automatique' : 'du croupier'} de ${chips} pour ${name}`,
  takeBack: (chips: string, name: string) => `Avance de ${chips} reprise : ${name}`,
  freshStart: (name: string) => `Nouveau départ pour ${name}`,
  game: (count: number) => `Partie ${count}`,
  final: (count: number) => `Partie ${count} : la finale`,
  bank: (chips: string) => `Solde de la banque : ${chips}`,
  voided: 'Tirage annulé',
  correction: (from: number, to: number) => `Numéro ${from} corrigé en ${to}`,
  ranking: ['Rang', 'Score', 'Joueur'],
  hallRanking: ['Rang', 'Score', 'Table', 'Joueur'],
  first: (place: string) => `Première erreur : ${place}.`,
  event: 'événement',
  field: 'champ',
  values: (recorded: string, expected: string) => `Inscrit : ${recorded}. Attendu : ${expected}.`,
  nothing: 'rien',
  aValue: 'une valeur',
  aKnownEvent: 'un événement connu',
  atLeast: (time: string) => `au moins ${time}`,
  refusal: (reason: string) => `un refus (${reason})`,
  problems: {
    malformed: 'Une valeur manque ou est mal formée.',
    'unknown-event':
      'Cet événement est inconnu : si le journal vient d’une version plus récente, mettez La Roulette à jour.',
    sequence: 'Un changement a été retiré, répété ou déplacé.',
    time: 'Le temps recule.',
    refused: 'Les règles ne le permettent pas.',
    mismatch: 'Les règles donnent autre chose.',
  },
  reasons: {
    'bets-closed': 'les jeux sont fermés',
    'not-enough-chips': 'jetons en main',
    'above-advance': 'avance à reprendre',
    'below-minimum': 'mise minimale',
    'above-maximum': 'mise maximale',
    forbidden: 'cette personne n’en a pas le droit',
    'unknown-player': 'ce joueur n’est pas à la table',
    'nothing-to-undo': 'aucune mise à reprendre',
    'nothing-to-repeat': 'aucune mise',
    'nothing-to-choose': 'aucune mise bloquée',
    'too-few-players': 'nombre minimal de joueurs',
    'table-full': 'la table est complète',
    'wrong-phase': 'ce n’est pas le moment',
    'wrong-wheel': 'pas avec cette roulette',
    'no-clock': 'la partie n’a pas d’horloge',
    'game-over': 'la partie est terminée',
    paused: 'la partie est en pause',
  } as Partial<Record<RefusalCode, string>>,
  colon: ' : ',
};

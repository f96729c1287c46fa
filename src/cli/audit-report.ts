// An audit, in words.

import type { Audit, Fault, Intervention } from '../analysis/audit/audit.ts';
import { formatChips } from '../rules/amounts.ts';
import type { RefusalCode } from '../table/refusal.ts';
import { catalogue } from './language.ts';
import { formatTable, printable } from './terminal.ts';

const words = catalogue(
  {
    sound: (code: string) => `Table ${code} : le journal est conforme aux règles.`,
    unsound: (code: string) => `Table ${code} : le journal n’est PAS conforme aux règles.`,
    rules: (rules: string, real: boolean) => `Règle du zéro : ${rules}. Roulette ${real ? 'réelle' : 'virtuelle'}.`,
    counts: ({ changes, draws, payments }: Audit) =>
      `Changements vérifiés : ${changes}. Tirages : ${draws}. Paiements recalculés : ${payments}.`,
    unfinished: 'Le journal s’arrête avant la fin de la partie.',
    none: 'Aucune avance, annulation ni correction.',
    interventions: ['Version', 'Partie', 'Tirage', 'Avances, annulations et corrections'],
    advance: (chips: string, name: string, automatic: boolean) =>
      `Avance ${automatic ? 'automatique' : 'du croupier'} de ${chips} à ${name}`,
    takeBack: (chips: string, name: string) => `Avance de ${chips} reprise à ${name}`,
    freshStart: (name: string) => `Nouveau départ accordé à ${name}`,
    game: (count: number) => `Partie ${count}`,
    voided: 'Tirage annulé',
    correction: (from: number, to: number) => `Numéro ${from} corrigé en ${to}`,
    ranking: ['Rang', 'Score', 'Joueur'],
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
  },
  {
    sound: (code) => `Table ${code}: the record is sound.`,
    unsound: (code) => `Table ${code}: the record FAILS the audit.`,
    rules: (rules, real) => `Zero rule: ${rules}. ${real ? 'Real' : 'Virtual'} wheel.`,
    counts: ({ changes, draws, payments }) =>
      `Changes checked: ${changes}. Draws: ${draws}. Payments recomputed: ${payments}.`,
    unfinished: 'The record stops before the end of the game.',
    none: 'No advance, void or correction.',
    interventions: ['Version', 'Game', 'Draw', 'Advances, voids and corrections'],
    advance: (chips, name, automatic) => `${automatic ? 'Automatic' : 'Croupier’s'} advance of ${chips} to ${name}`,
    takeBack: (chips, name) => `Advance of ${chips} taken back from ${name}`,
    freshStart: (name) => `Fresh start given to ${name}`,
    game: (count) => `Game ${count}`,
    voided: 'Draw voided',
    correction: (from, to) => `Number ${from} corrected to ${to}`,
    ranking: ['Rank', 'Score', 'Player'],
    first: (place) => `First fault: ${place}.`,
    event: 'event',
    field: 'field',
    values: (recorded, expected) => `Recorded: ${recorded}. Expected: ${expected}.`,
    nothing: 'nothing',
    aValue: 'a value',
    aKnownEvent: 'a known event',
    atLeast: (time) => `at least ${time}`,
    refusal: (reason) => `a refusal (${reason})`,
    problems: {
      malformed: 'A value is missing or malformed.',
      'unknown-event': 'This event is unknown: if the record comes from a newer version, update La Roulette.',
      sequence: 'A change was removed, repeated or moved.',
      time: 'Time goes back.',
      refused: 'The rules do not allow it.',
      mismatch: 'The rules give something else.',
    },
    reasons: {
      'bets-closed': 'bets are closed',
      'not-enough-chips': 'chips in hand',
      'above-advance': 'advance to take back',
      'below-minimum': 'minimum stake',
      'above-maximum': 'maximum stake',
      forbidden: 'that person may not do it',
      'unknown-player': 'that player is not at the table',
      'nothing-to-undo': 'no stake to take back',
      'nothing-to-repeat': 'no stake',
      'nothing-to-choose': 'no blocked stake',
      'too-few-players': 'fewest players',
      'table-full': 'the table is full',
      'wrong-phase': 'that step does not come now',
      'wrong-wheel': 'not with this wheel',
      'no-clock': 'the game has no clock',
      'game-over': 'the game is over',
      paused: 'the game is paused',
    },
    colon: ': ',
  },
);

const LONGEST_VALUE = 200;

function show(value: unknown): string {
  if (value === undefined) return words.nothing;
  const json = JSON.stringify(value);
  return json.length > LONGEST_VALUE ? `${json.slice(0, LONGEST_VALUE)}…` : json;
}

function expectation({ problem, recorded, expected, refusal }: Fault): string {
  if (refusal) {
    const reason = words.reasons[refusal.code] ?? refusal.code;
    return words.refusal(refusal.limit === undefined ? reason : reason + words.colon + formatChips(refusal.limit));
  }
  if (problem === 'unknown-event') return words.aKnownEvent;
  if (problem === 'malformed') return recorded === undefined ? words.aValue : String(expected);
  return problem === 'time' ? words.atLeast(show(expected)) : show(expected);
}

/** On one line. */
export function describeFault(fault: Fault): string {
  const { version, event, type, field, name, bet } = fault;
  const about = [name, bet].filter(Boolean).join(', ');
  const place = [
    `version ${version}`,
    event && `${words.event} ${event}${type ? ` (${type})` : ''}`,
    field && `${words.field} ${field}`,
  ];
  return [
    words.first(place.filter(Boolean).join(', ') + (about && ` [${about}]`)),
    words.problems[fault.problem],
    words.values(show(fault.recorded), expectation(fault)),
  ].join(' ');
}

function describeAct(act: Intervention): string {
  if (act.type === 'advance') return words.advance(formatChips(act.chips), printable(act.name), act.automatic);
  if (act.type === 'take-back') return words.takeBack(formatChips(act.chips), printable(act.name));
  if (act.type === 'fresh-start') return words.freshStart(printable(act.name));
  return act.type === 'void' ? words.voided : words.correction(act.from, act.to);
}

/** The earlier games, then the last one, finished or not. */
function describeRankings({ games, finished, ranking }: Audit): string[] {
  const rankings = [...(finished ? games.slice(0, -1) : games).map((game) => game.ranking), ranking];
  return rankings.map((rows, index) => {
    const scores = rows.map(({ rank, score, name }) => [`${rank}`, formatChips(score), printable(name)]);
    const title = rankings.length > 1 ? `${words.game(index + 1)}\n` : '';
    return scores.length > 0 ? title + formatTable('rrl', words.ranking, scores) : '';
  });
}

export function describeAudit(audit: Audit): string {
  const { sound, settings, interventions } = audit;
  const summary = [
    (sound ? words.sound : words.unsound)(printable(audit.code)),
    settings && words.rules(settings.rules, settings.wheel === 'real'),
    words.counts(audit),
    sound && !audit.finished && words.unfinished,
  ];
  const acts = interventions.map((act) => [`${act.version}`, `${act.game}`, `${act.round || '–'}`, describeAct(act)]);
  return [
    summary.filter(Boolean).join('\n'),
    acts.length > 0 ? formatTable('rrrl', words.interventions, acts) : sound && words.none,
    ...(sound ? describeRankings(audit) : []),
  ]
    .filter(Boolean)
    .join('\n\n');
}

// An audit, in words.

import type { Audit, Fault, Intervention } from '../analysis/audit/audit.ts';
import type { FinishedGame, Result } from '../table/state.ts';
import { cliWords, formatChips } from './language.ts';
import { formatTable, printable } from './terminal.ts';

const words = cliWords.auditReport;

const LONGEST_VALUE = 200;

interface Ranked extends Omit<FinishedGame, 'ranking'> {
  readonly ranking: readonly Omit<Result, 'advanced'>[];
}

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

function describeRanking({ ranking, bank }: Ranked): string {
  const inHall = ranking.some(({ table }) => table !== undefined);
  const rows = ranking.map(({ rank, score, table, name }) => [
    `${rank}`,
    formatChips(score),
    ...(inHall ? [`${table}`] : []),
    printable(name),
  ]);
  const scores = inHall ? formatTable('rrrl', words.hallRanking, rows) : formatTable('rrl', words.ranking, rows);
  return bank === undefined ? scores : `${scores}\n${words.bank(formatChips(bank))}`;
}

/** The earlier games, then the last one, finished or not. */
function describeRankings({ games, finished, ranking }: Audit): string[] {
  const all: readonly Ranked[] = finished ? games : [...games, { ranking }];
  return all.map((game, index) => {
    const title = all.length > 1 ? `${(game.final ? words.final : words.game)(index + 1)}\n` : '';
    return game.ranking.length > 0 ? title + describeRanking(game) : '';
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
    audit.unlistedInterventions > 0 && words.unlisted(audit.unlistedInterventions),
    ...(sound ? describeRankings(audit) : []),
  ]
    .filter(Boolean)
    .join('\n\n');
}

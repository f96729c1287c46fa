// Replays a record, and accepts a change only if some command makes `decide` write that very change.

import type { Change, TableEvent } from '../../table/events.ts';
import { applyChange, NO_TABLE } from '../../table/evolve.ts';
import { drawNumberOf } from '../../table/queries.ts';
import { rankingOf, type Standing } from '../../table/ranking.ts';
import { isRefusal, type Refusal } from '../../table/refusal.ts';
import { finishedGamesOf } from '../../table/results.ts';
import { completeSettings, type Settings } from '../../table/settings.ts';
import type { FinishedGame, Table } from '../../table/state.ts';
import { type Difference, differences } from './compare.ts';
import { decisionsBehind } from './decisions.ts';

/** The first thing that is wrong in a record. */
export interface Fault {
  readonly problem: 'malformed' | 'unknown-event' | 'sequence' | 'time' | 'refused' | 'mismatch';
  /** The change's place in the record, from 1, which is the version that it should have. */
  readonly version: number;
  /** The event's place in the change, from 1, unless the change itself is wrong. */
  readonly event?: number;
  readonly type?: string;
  readonly field?: string;
  readonly player?: string;
  readonly name?: string;
  readonly bet?: string;
  readonly recorded?: unknown;
  readonly expected?: unknown;
  readonly refusal?: Refusal;
}

type Act =
  | { type: 'advance'; player: string; name: string; chips: number; automatic: boolean }
  | { type: 'take-back'; player: string; name: string; chips: number }
  | { type: 'fresh-start'; player: string; name: string }
  | { type: 'void' }
  | { type: 'correction'; from: number; to: number };

/**
 * What is within the rules, and that players may still want to check. `round` is the draw's number on the screens,
 * and 0 in the lobby or a practice draw.
 */
export type Intervention = Act & { version: number; game: number; round: number };

/** A log may hold millions of advances, which would fill the memory. */
export const MOST_LISTED = 20_000;

/** With a fault, the rest describes the changes before it. */
export interface Audit {
  readonly sound: boolean;
  readonly code: string;
  readonly settings: Settings | null;
  readonly changes: number;
  /** Those that count, in every game of the record. */
  readonly draws: number;
  readonly payments: number;
  readonly interventions: readonly Intervention[];
  /** Those past `MOST_LISTED`, which are checked and only counted. */
  readonly unlistedInterventions: number;
  readonly finished: boolean;
  /** Of the last game. */
  readonly ranking: readonly (Standing & { name: string })[];
  /** Every game that was played to its end, oldest first. */
  readonly games: readonly FinishedGame[];
  readonly fault: Fault | null;
}

function nameOf({ players, departed }: Table, id: string | undefined): string | undefined {
  return [...players, ...departed].find((player) => player.id === id)?.name;
}

function mismatch({ version, events }: Change, { index, ...difference }: Difference): Fault {
  return { problem: 'mismatch', version, event: index + 1, type: events[index]?.type, ...difference };
}

function faultInOpening(change: Change): Fault | undefined {
  const [first] = change.events;
  if (first?.type !== 'created') {
    return mismatch(change, { index: 0, field: 'type', recorded: first?.type, expected: 'created' });
  }
  const [difference] = differences(change.events, [{ ...first, settings: completeSettings(first.settings) }]);
  return difference && mismatch(change, difference);
}

function faultInEvents(table: Table, change: Change): Fault | undefined {
  const { version, events } = change;
  const tried = new Set<string>();
  let nearest: Difference[] | undefined;
  let refused: Fault | undefined;
  for (const [index, event] of events.entries()) {
    if (tried.has(event.type)) continue;
    tried.add(event.type);
    for (const decision of decisionsBehind(table, change, event)) {
      if (isRefusal(decision)) {
        const place = {
          version,
          event: index + 1,
          type: event.type,
          ...('player' in event && { player: event.player }),
        };
        refused = { problem: 'refused', ...place, recorded: event, refusal: decision };
        continue;
      }
      const found = differences(events, decision);
      if (found.length === 0) return undefined;
      if (!nearest || found.length <= nearest.length) nearest = found;
    }
  }
  if (refused && !nearest) return refused;
  // A change with no event is sound: a ticket, or a command with nothing left to do.
  const [difference] = nearest ?? differences(events, []);
  return difference && mismatch(change, difference);
}

function faultIn(table: Table, since: number, change: Change): Fault | undefined {
  const version = table.version + 1;
  if (change.version !== version) {
    return { problem: 'sequence', version, field: 'version', recorded: change.version, expected: version };
  }
  if (change.time < since) return { problem: 'time', version, field: 'time', recorded: change.time, expected: since };
  return version === 1 ? faultInOpening(change) : faultInEvents(table, change);
}

function actOf(table: Table, event: TableEvent): Act | undefined {
  if (event.type === 'advanced') {
    const { player, chips, automatic } = event;
    return { type: 'advance', player, name: nameOf(table, player) ?? player, chips, automatic };
  }
  if (event.type === 'repaid') {
    return { type: 'take-back', player: event.player, name: nameOf(table, event.player) ?? '', chips: event.chips };
  }
  if (event.type === 'joined' && event.fresh) return { type: 'fresh-start', player: event.player, name: event.name };
  if (event.type === 'settled' && event.corrects !== undefined) {
    return { type: 'correction', from: event.corrects, to: event.number };
  }
  return event.type === 'voided' ? { type: 'void' } : undefined;
}

/** Takes a record's changes in order, and keeps only the table that they make. */
export class Auditor {
  table = NO_TABLE;
  fault: Fault | undefined;
  private opening: Change | undefined;
  private time = 0;
  private readonly counts = { draws: 0, payments: 0, unlistedInterventions: 0 };
  private readonly interventions: Intervention[] = [];

  /** The record's schema leaves a fault in place of a change that it cannot read. */
  take(change: Change | Fault): void {
    this.fault ??= 'problem' in change ? change : faultIn(this.table, this.time, change);
    if (this.fault || 'problem' in change) return;
    const before = this.table;
    this.opening ??= change;
    this.table = applyChange(before, change);
    this.time = change.time;
    for (const event of change.events) {
      this.note(actOf(this.table, event));
      if (event.type !== 'settled') continue;
      this.counts.payments += event.payments.length;
      if (event.corrects === undefined && !before.practice) this.counts.draws += 1;
    }
  }

  /** `code` is the one in the record's heading, which a file with sorted keys gives last. */
  report(code: string): Audit {
    const { table, fault, opening } = this;
    if (opening && table.code !== code) {
      return audit(code, [mismatch(opening, { index: 0, field: 'code', recorded: table.code, expected: code })]);
    }
    return {
      sound: !fault,
      code,
      settings: table.version > 0 ? table.settings : null,
      changes: table.version,
      ...this.counts,
      interventions: this.interventions,
      finished: table.phase === 'finished',
      ranking: rankingOf(table).map((each) => ({ ...each, name: nameOf(table, each.player) ?? each.player })),
      games: finishedGamesOf(table),
      fault: fault ? { ...fault, name: nameOf(table, fault.player) } : null,
    };
  }

  private note(act: Act | undefined): void {
    if (!act) return;
    const { table, interventions } = this;
    const place = { version: table.version, game: table.games.length + 1, round: table.round && drawNumberOf(table) };
    if (interventions.length < MOST_LISTED) interventions.push({ ...act, ...place });
    else this.counts.unlistedInterventions += 1;
  }
}

export function audit(code: string, changes: readonly (Change | Fault)[]): Audit {
  const auditor = new Auditor();
  for (const change of changes) auditor.take(change);
  return auditor.report(code);
}

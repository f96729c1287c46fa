// A game's log, read back draw by draw.

import type { Change, EventOf, TableEvent } from '../../table/events.ts';
import { evolve, NO_TABLE } from '../../table/evolve.ts';
import { rankingOf } from '../../table/ranking.ts';
import { paidUnderId } from '../../table/seating/evolve.ts';
import type { Draw, Table } from '../../table/state.ts';

export interface CountedDraw extends Pick<Draw, 'number' | 'payments' | 'halvings'> {
  /** Who was at the table when it was settled. */
  readonly seated: readonly string[];
}

export interface Chronicle extends Pick<Table, 'settings' | 'bank'> {
  /** The players still seated, or all who came to a stand, best first. */
  readonly players: readonly string[];
  /** The draws that count: a corrected one has its right number, and a voided one is not here. */
  readonly draws: readonly CountedDraw[];
  /** By player id, at the start and then after each draw. */
  readonly scores: readonly ReadonlyMap<string, number>[];
}

/** At a stand, those who have left keep their score. */
function scoresOf(table: Table): Map<string, number> {
  return new Map(rankingOf({ ...table, phase: 'finished' }).map(({ player, score }) => [player, score]));
}

/** Joins the two parts of a night that somebody left and came back to. While away, their score stood still. */
function carryOver(draws: CountedDraw[], scores: Map<string, number>[], event: EventOf<'returned'>, score = 0): void {
  const { player, as: id = player } = event;
  let arrived = false;
  for (const column of scores) {
    const then = column.get(player);
    arrived ||= then !== undefined;
    column.delete(player);
    if (arrived) column.set(id, then ?? score);
  }
  for (const [index, draw] of id === player ? [] : draws.entries()) {
    const seated = draw.seated.map((each) => (each === player ? id : each));
    draws[index] = { ...paidUnderId(draw, player, id), seated };
  }
}

/** Takes a log a few changes at a time, so that it need not be in memory whole. */
export class ChronicleReader {
  version = 0;
  /** The last game that had a draw and is over, while this one is not. */
  earlier: Chronicle | undefined;
  private table = NO_TABLE;
  private draws: CountedDraw[] = [];
  private scores: Map<string, number>[] = [];
  /** For a final that is called off. */
  private beforeFinal = [this.draws, this.scores] as const;

  get chronicle(): Chronicle {
    const { table, draws, scores } = this;
    const last = scoresOf(table);
    return { settings: table.settings, bank: table.bank, players: [...last.keys()], draws, scores: [...scores, last] };
  }

  read(changes: readonly Change[]): this {
    for (const { version, events, time } of changes) {
      for (const event of events) this.readEvent(event, time);
      this.version = version;
    }
    return this;
  }

  private readEvent(event: TableEvent, time: number): void {
    const { table: before, draws, scores } = this;
    if (event.type === 'settled') {
      // Scores are read as late as can be, so that half a stake given up after a zero counts with that zero.
      if (event.corrects === undefined) scores.push(scoresOf(before));
      const corrected = event.corrects === undefined ? undefined : draws.pop();
      const seated = corrected?.seated ?? before.players.map(({ id }) => id);
      draws.push({ number: event.number, payments: event.payments, halvings: [], seated });
    }
    if (event.type === 'halved')
      draws.push(...draws.splice(-1).map((zero) => ({ ...zero, halvings: [...zero.halvings, event] })));
    const after = evolve(before, event, time);
    if (before.phase === 'finished' && after.phase === 'lobby' && draws.length > 0) this.earlier = this.chronicle;
    this.table = after;
    if (event.type === 'returned') carryOver(draws, scores, event, scoresOf(this.table).get(event.as ?? event.player));
    if (event.type === 'final-called') this.beforeFinal = [draws, scores];
    if (event.type === 'final-called-off') [this.draws, this.scores] = this.beforeFinal;
    else if (this.table.phase === 'lobby') [this.draws, this.scores] = [[], []];
    if (after.phase === 'finished' && this.draws.length > 0) this.earlier = undefined;
  }
}

/** One player's scores, from their arrival to the end. */
export function scoresIn(columns: Chronicle['scores'], player: string): number[] {
  return columns.flatMap((column) => column.get(player) ?? []);
}

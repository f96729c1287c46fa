// A game's log, read back draw by draw.
import type { Change, EventOf } from './events.ts';
import { evolve, NO_TABLE } from './evolve.ts';
import { underId } from './evolve-seats.ts';
import { rankingOf } from './queries.ts';
import type { Draw, Table } from './state.ts';

export interface CountedDraw extends Pick<Draw, 'number' | 'payments'> {
  /** Who was at the table when it was settled. */
  readonly seated: readonly string[];
}

export interface Chronicle extends Pick<Table, 'settings' | 'bank'> {
  /** The players still seated, best first. */
  readonly players: readonly string[];
  /** The draws that count: a corrected one has its right number, and a voided one is not here. */
  readonly draws: readonly CountedDraw[];
  /** By player id, at the start and then after each draw. */
  readonly scores: readonly ReadonlyMap<string, number>[];
}

function scoresOf(table: Table): Map<string, number> {
  return new Map(rankingOf(table).map(({ player, score }) => [player, score]));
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
    draws[index] = { number: draw.number, payments: underId(draw.payments, player, id), seated };
  }
}

export function chronicleOf(changes: readonly Change[]): Chronicle {
  let table = NO_TABLE;
  const draws: CountedDraw[] = [];
  const scores: Map<string, number>[] = [];
  for (const { events, time } of changes) {
    for (const event of events) {
      if (event.type === 'settled') {
        // Scores are read as late as can be, so that half a stake given up after a zero counts with that zero.
        if (event.corrects === undefined) scores.push(scoresOf(table));
        const corrected = event.corrects === undefined ? undefined : draws.pop();
        const seated = corrected?.seated ?? table.players.map(({ id }) => id);
        draws.push({ number: event.number, payments: event.payments, seated });
      }
      table = evolve(table, event, time);
      if (event.type === 'returned') carryOver(draws, scores, event, scoresOf(table).get(event.as ?? event.player));
      if (table.phase === 'lobby') draws.length = scores.length = 0;
    }
  }
  const last = scoresOf(table);
  return { settings: table.settings, bank: table.bank, players: [...last.keys()], draws, scores: [...scores, last] };
}

/** One player's scores, from their arrival to the end. */
export function scoresIn(columns: Chronicle['scores'], player: string): number[] {
  return columns.flatMap((column) => column.get(player) ?? []);
}

// A game's log, read back draw by draw.
import type { Change } from './events.ts';
import { evolve, NO_TABLE } from './evolve.ts';
import { rankingOf } from './queries.ts';
import type { Draw, Table } from './state.ts';

export interface Chronicle extends Pick<Table, 'settings' | 'bank'> {
  /** The players still seated, best first. */
  readonly players: readonly string[];
  /** The draws that count: a corrected one has its right number, and a voided one is not here. */
  readonly draws: readonly Pick<Draw, 'number' | 'payments'>[];
  /** By player id, at the start and then after each draw. */
  readonly scores: readonly ReadonlyMap<string, number>[];
}

function scoresOf(table: Table): Map<string, number> {
  return new Map(rankingOf(table).map(({ player, score }) => [player, score]));
}

export function chronicleOf(changes: readonly Change[]): Chronicle {
  let table = NO_TABLE;
  const draws: Chronicle['draws'][number][] = [];
  const scores: Map<string, number>[] = [];
  for (const { events, time } of changes) {
    for (const event of events) {
      if (event.type === 'settled') {
        // Scores are read as late as can be, so that half a stake given up after a zero counts with that zero.
        if (event.corrects === undefined) scores.push(scoresOf(table));
        else draws.pop();
        draws.push(event);
      }
      table = evolve(table, event, time);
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

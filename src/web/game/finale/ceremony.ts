// The order in which the end is told, in milliseconds since the game finished.
import { playedRankingOf } from '../../../table/queries.ts';
import type { Table } from '../../../table/state.ts';

export const CEREMONY = { third: 600, second: 2_400, first: 4_200, scores: 6_500 } as const;

export function hasPodium(table: Table): boolean {
  return table.history.length > 0 && playedRankingOf(table).length > 0;
}

/** How far the end has been told. With no podium, there is nothing to wait for. */
export function ceremonyAt(table: Table, now: number): number {
  if (table.finishedAt === null) return 0;
  return hasPodium(table) ? Math.min(now - table.finishedAt, CEREMONY.scores) : CEREMONY.scores;
}

/** When those of a rank step up. */
export function cueOfRank(rank: number): number {
  return [CEREMONY.first, CEREMONY.second, CEREMONY.third][rank - 1] ?? CEREMONY.scores;
}

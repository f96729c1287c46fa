// The order in which the end is told, in milliseconds since the game finished.
import type { Table } from '../../table/state.ts';

export const CEREMONY = { third: 600, second: 2_400, first: 4_200, scores: 6_500 } as const;

/** How far the end has been told. A game with no draw has no podium to wait for. */
export function ceremonyAt({ finishedAt, history }: Table, now: number): number {
  if (finishedAt === null) return 0;
  return history.length === 0 ? CEREMONY.scores : Math.min(now - finishedAt, CEREMONY.scores);
}

/** When those of a rank step up. */
export function cueOfRank(rank: number): number {
  return [CEREMONY.first, CEREMONY.second, CEREMONY.third][rank - 1] ?? CEREMONY.scores;
}

// The order in which the end is told, in milliseconds since the game finished.

import type { GameView } from '../../../protocol/views/game-view.ts';

export const CEREMONY = { third: 600, second: 2_400, first: 4_200, scores: 6_500 } as const;

export function hasPodium(view: GameView): boolean {
  return view.history.length > 0 && Object.values(view.scores.players).some(({ played }) => played);
}

/** How far the end has been told. With no podium, there is nothing to wait for. */
export function ceremonyAt(view: GameView, now: number): number {
  if (view.finishedAt === null) return 0;
  return hasPodium(view) ? Math.min(now - view.finishedAt, CEREMONY.scores) : CEREMONY.scores;
}

/** When those of a rank step up. */
export function cueOfRank(rank: number): number {
  return [CEREMONY.first, CEREMONY.second, CEREMONY.third][rank - 1] ?? CEREMONY.scores;
}

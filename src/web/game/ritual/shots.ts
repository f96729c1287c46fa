// Which shot the stage shows: a pure function of the table and its time, so every screen agrees, whenever it joins.
import type { GameView } from '../../../protocol/views/game-view.ts';

export type Shot = 'tapis' | 'wheel' | 'pocket' | 'payout';

/** From the ball's rest until the call is over. */
export const POCKET_MS = 3_500;
/** The replay runs under the call, so it adds little, and the draw's own length does not change. */
export const REPLAY = { fromMs: 1_300, toMs: 4_300, extraMs: 1_400 };

/** The last ball, or a win as large as the starting chips. */
function earnsReplay({ draw, drawsLeft, settings }: GameView): boolean {
  if (!draw || settings.wheel === 'real') return false;
  return drawsLeft === 0 || draw.bestNet >= settings.chips;
}

const payoutDelay = (view: GameView): number => (earnsReplay(view) ? REPLAY.extraMs : 0);

/** How far the result has been told. A replay holds it back just before the payout. */
export function elapsedAt(view: GameView, now: number): number {
  const sinceRest = Math.max(0, now - (view.draw?.settledAt ?? now));
  return sinceRest < POCKET_MS ? sinceRest : Math.max(POCKET_MS - 1, sinceRest - payoutDelay(view));
}

/** The table time at which the telling gets that far. */
export function timeOfCue(view: GameView, cue: number): number {
  return (view.draw?.settledAt ?? 0) + cue + (cue < POCKET_MS ? 0 : payoutDelay(view));
}

export function shotAt(view: GameView, now: number): Shot {
  const { phase, draw } = view;
  if (phase === 'closed') return 'wheel';
  if (phase !== 'result' || !draw) return 'tapis';
  return elapsedAt(view, now) < POCKET_MS ? 'pocket' : 'payout';
}

/** How far the slow replay has got, from 0 to 1, while it runs. */
export function replayAt(view: GameView, now: number): number | undefined {
  const share = (now - (view.draw?.settledAt ?? now) - REPLAY.fromMs) / (REPLAY.toMs - REPLAY.fromMs);
  return share >= 0 && share < 1 && earnsReplay(view) ? share : undefined;
}

/** The table time at which the interval begins. A pause that comes before it puts it off. */
export function intervalStart({ phase, intervalAt, pausedAt, pausedMs }: GameView): number | undefined {
  if (phase !== 'result' || intervalAt === null) return undefined;
  const start = intervalAt + pausedMs;
  return pausedAt !== null && pausedAt < start ? undefined : start;
}

export function isInterval(view: GameView, now: number): boolean {
  return now >= (intervalStart(view) ?? Number.POSITIVE_INFINITY);
}

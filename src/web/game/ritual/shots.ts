// Which shot the stage shows: a pure function of the table and its time, so every screen agrees, whenever it joins.
import { summaryOf } from '../../../table/ritual/payments.ts';
import type { Table } from '../../../table/state.ts';

export type Shot = 'tapis' | 'wheel' | 'pocket' | 'payout';

/** From the ball's rest until the call is over. */
export const POCKET_MS = 3_500;
/** The replay runs under the call, so it adds little, and the draw's own length does not change. */
export const REPLAY = { fromMs: 1_300, toMs: 4_300, extraMs: 1_400 };

/** The last ball, or a win as large as the starting chips. */
export function earnsReplay({ draw, drawsLeft, settings }: Table): boolean {
  if (!draw || settings.wheel === 'real') return false;
  return drawsLeft === 0 || summaryOf(draw).bestNet >= settings.chips;
}

const payoutDelay = (table: Table): number => (earnsReplay(table) ? REPLAY.extraMs : 0);

/** How far the result has been told. A replay holds it back just before the payout. */
export function elapsedAt(table: Table, now: number): number {
  const sinceRest = Math.max(0, now - (table.draw?.settledAt ?? now));
  return sinceRest < POCKET_MS ? sinceRest : Math.max(POCKET_MS - 1, sinceRest - payoutDelay(table));
}

/** The table time at which the telling gets that far. */
export function timeOfCue(table: Table, cue: number): number {
  return (table.draw?.settledAt ?? 0) + cue + (cue < POCKET_MS ? 0 : payoutDelay(table));
}

export function shotAt(table: Table, now: number): Shot {
  const { phase, draw } = table;
  if (phase === 'closed') return 'wheel';
  if (phase !== 'result' || !draw) return 'tapis';
  return elapsedAt(table, now) < POCKET_MS ? 'pocket' : 'payout';
}

/** How far the slow replay has got, from 0 to 1, while it runs. */
export function replayAt(table: Table, now: number): number | undefined {
  const share = (now - (table.draw?.settledAt ?? now) - REPLAY.fromMs) / (REPLAY.toMs - REPLAY.fromMs);
  return share >= 0 && share < 1 && earnsReplay(table) ? share : undefined;
}

import { lastDrawIsOver, openChoices } from '../queries.ts';
import type { GameState, Table } from '../state.ts';

/** The last part of the betting time, during which the ball runs. */
export const RUN_MS = 10_000;
/** How long the ball still runs once everybody is ready. */
export const HURRIED_RUN_MS = 4_000;
/** From « Rien ne va plus ! » until the ball rests. */
export const DROP_MS = 6_500;
/** For the call, the rake and the payments. */
export const RESULT_MS = 10_000;
/** Replaces RESULT_MS while a blocked stake waits for its owner. */
export const CHOICE_MS = 25_000;

/** A countdown ends this long before its deadline: a phone's clock is half a round trip behind, and its tap takes the other half. */
export const TRANSIT_MS = 2_000;
/** What a countdown shows at least after a break in the service, so that phones have time to come back. */
export const HOLD_MS = 20_000;

/** Between two acts, after the result. */
export const INTERVAL_MS = 15_000;
/** « Les trois dernières ! » */
export const LAST_DRAWS = 3;

export function playTime(table: GameState, now: number): number {
  return (table.pausedAt ?? now) - table.pausedMs;
}

/** When the automatic croupier will close bets that open now. */
export function closingTime(table: Table, now: number): number | null {
  const { croupier, drawSeconds } = table.settings;
  return croupier === 'auto' ? playTime(table, now) + drawSeconds * 1000 - DROP_MS - RESULT_MS : null;
}

/** The play time at which the interval begins, if one follows this result. A zero's choices come first. */
export function intervalAt(table: Table): number | null {
  if (!table.actIsOver || lastDrawIsOver(table)) return null;
  const blocked = table.draw?.payments.some(({ outcome }) => outcome === 'blocked');
  const asks = table.settings.croupier === 'auto' ? blocked : table.choices.length > 0;
  return asks ? Math.max(table.resultAt + CHOICE_MS, table.heldUntil) : table.resultAt + RESULT_MS;
}

/** The play time at which the result gives way to the next draw or the end, unless a person decides that. */
export function resultEndsAt(table: Table): number | null {
  const { croupier, wheel } = table.settings;
  // With a real wheel the croupier confirms the end, so that the last number can still be corrected.
  if (lastDrawIsOver(table)) return wheel === 'virtual' ? table.resultAt + RESULT_MS : null;
  if (croupier !== 'auto') return null;
  const interval = intervalAt(table);
  if (interval !== null) return interval + INTERVAL_MS;
  return table.choices.length > 0 ? Math.max(table.resultAt + CHOICE_MS, table.heldUntil) : table.resultAt + RESULT_MS;
}

/** The play time at which bets, or the choices after a zero, close by themselves. */
export function deadlineOf(table: Table): number | null {
  return table.phase === 'result' && openChoices(table).length > 0 ? resultEndsAt(table) : table.closesAt;
}

/** When bets close if everybody is ready now. */
export function hurriedClosingTime(table: Table, now: number): number {
  return Math.max(playTime(table, now) + HURRIED_RUN_MS, table.heldUntil);
}

/** What is left on the game's clock, if it has one. */
export function timeLeftMs(table: GameState, now: number): number | null {
  if (table.endsAt !== null) return Math.max(0, table.endsAt - playTime(table, now));
  return table.settings.minutes === null ? null : (table.settings.minutes + table.addedMinutes) * 60_000;
}

/** How long a draw has lasted so far in this game. */
export function paceMs({ history, settings, startedAt }: Table, playedAt: number): number {
  return history.length === 0 ? settings.drawSeconds * 1000 : (playedAt - (startedAt ?? 0)) / history.length;
}

/** Whether three draws are left: of a fixed number, or by the clock at the pace of this game so far. */
export function timeForLastThree(table: Table, now: number): boolean {
  if (table.settings.draws !== null) return table.settings.draws - table.history.length <= LAST_DRAWS;
  const left = timeLeftMs(table, now);
  // With half a draw added, the game ends on time on average.
  return left !== null && left <= (LAST_DRAWS + 0.5) * paceMs(table, playTime(table, now));
}

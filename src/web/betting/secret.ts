// A phone knows the payments as soon as the ball rests. It keeps them until the stage has made them.
import { beforePayment } from '../../table/ritual/before-payment.ts';
import type { Table } from '../../table/state.ts';
import { PAY_CUE, paidCue, paymentCues, RAKE_CUE } from '../show/reveal.ts';

/** A zero's question comes once the call is over. It has a deadline, so it does not wait for the payments. */
export const QUESTION_CUE = RAKE_CUE;

/** Whether a player's result has been told. Losers wait too, or a silence would mean a gain. */
export function isPaid({ draw }: Table, me: string, elapsed: number): boolean {
  if (!draw) return true;
  return elapsed >= PAY_CUE && [...paymentCues(draw)].every(([{ player }, cue]) => player !== me || elapsed >= cue);
}

/** The table that rankings are read from: as it was at the close, until everybody is paid. */
export function scoresAsTold(table: Table, elapsed: number): Table {
  const { draw } = table;
  return draw && elapsed < paidCue(draw) ? beforePayment(table) : table;
}

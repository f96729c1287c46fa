// The order in which a result is told, in milliseconds since the ball came to rest, a replay left out.

import { useEffect } from 'preact/hooks';
import { beforePayment } from '../../../table/ritual/before-payment.ts';
import { kindOf, summaryOf } from '../../../table/ritual/payments.ts';
import type { Draw, Payment, PlacedWager, Table } from '../../../table/state.ts';
import { useRedraw } from '../../platform/use-redraw.ts';
import { elapsedAt, POCKET_MS, REPLAY, timeOfCue } from './shots.ts';

/** How long the rake takes to cross the tapis. */
export const SWEEP_MS = 1_100;

/** A stake as it is drawn. */
export interface ShownWager extends PlacedWager {
  /** The table has yet to take a stake that is `pending`, and to give back one that is `leaving`. */
  readonly look?: 'pending' | 'leaving' | 'won' | 'lost' | 'raked' | 'paid';
  readonly dot?: boolean;
}

/** Number, colour, parity, size. */
export const CALL_CUES = [0, 1_000, 1_750, 2_500] as const;
/** The tapis lights up, then the winning chips kind by kind, then the others fade. All at once would stall a screen. */
export const LIGHT_CUE = 300;
const SHINE_STEP_MS = 200;
export const FADE_CUE = 1_450;
export const RAKE_CUE = POCKET_MS + 300;
const SWEPT_CUE = RAKE_CUE + SWEEP_MS;
/** A payment shows on the tapis this long before it reaches its owner. */
export const TRAVEL_MS = 600;
export const PAY_CUE = RAKE_CUE + 1_400;
/** Many kinds of bet are paid twice as fast, which leaves time for the croupier's remark. */
const PAY_STEP_MS = 300;
const FEW_KINDS = 4;

/** When each kind of bet is paid: the even chances first, the plein last. */
export function kindCues(draw: Draw): number[] {
  const { paidKinds } = summaryOf(draw);
  const step = paidKinds.length > FEW_KINDS ? PAY_STEP_MS / 2 : PAY_STEP_MS;
  return paidKinds.map((_, nth) => PAY_CUE + step * nth);
}

/** A screen asks for them several times for each player, at every cue. */
const knownCues = new WeakMap<Draw, ReadonlyMap<Payment, number>>();

/** When each payment is made. */
export function paymentCues(draw: Draw): ReadonlyMap<Payment, number> {
  const known = knownCues.get(draw);
  if (known) return known;
  const [{ paidKinds }, times] = [summaryOf(draw), kindCues(draw)];
  const due = draw.payments.filter(({ returned }) => returned > 0);
  const cues = new Map(due.map((payment) => [payment, times[paidKinds.indexOf(kindOf(payment))] ?? PAY_CUE]));
  knownCues.set(draw, cues);
  return cues;
}

/** When the last payment has been seen. */
export function paidCue(draw: Draw): number {
  return (kindCues(draw).at(-1) ?? PAY_CUE - PAY_STEP_MS / 2) + PAY_STEP_MS / 2;
}

function shineCue(paidAt: number): number {
  return LIGHT_CUE + SHINE_STEP_MS * (1 + (paidAt - PAY_CUE) / PAY_STEP_MS);
}

export function revealCues(draw: Draw): number[] {
  const paid = kindCues(draw);
  const told = [...CALL_CUES, LIGHT_CUE, ...paid.map(shineCue), FADE_CUE];
  const pushed = paid.map((cue) => cue - TRAVEL_MS);
  return [...told, POCKET_MS, RAKE_CUE, SWEPT_CUE, ...pushed, PAY_CUE, ...paid, paidCue(draw)];
}

/** The chips on the tapis: settled stakes stay in sight until they are raked or paid. */
export function shownBets({ draw, bets }: Table, elapsed: number): readonly ShownWager[] {
  if (!draw) return bets;
  const cues = paymentCues(draw);
  if (elapsed < FADE_CUE) {
    const shines = (row: Payment): boolean => row.outcome === 'won' && elapsed >= shineCue(cues.get(row) ?? 0);
    return draw.payments.map((row) => (shines(row) ? { ...row, look: 'won' } : row));
  }
  const settled = draw.payments.flatMap((payment): ShownWager[] => {
    const paidAt = cues.get(payment);
    if (payment.outcome === 'blocked') return [];
    if (paidAt === undefined)
      return elapsed < SWEPT_CUE ? [{ ...payment, look: elapsed < RAKE_CUE ? 'lost' : 'raked' }] : [];
    return [
      elapsed < paidAt - TRAVEL_MS
        ? { ...payment, look: payment.outcome === 'won' ? 'won' : undefined }
        : { ...payment, stake: payment.returned, blocked: false, look: 'paid' },
    ];
  });
  return [...settled, ...bets];
}

/** What the croupier has yet to push toward a player. */
export function unpaid({ draw }: Table, player: string, elapsed: number): number {
  let owed = 0;
  for (const [payment, at] of draw ? paymentCues(draw) : []) {
    if (payment.player === player && elapsed < at) owed += payment.returned;
  }
  return owed;
}

/** A player's stakes in the draw just settled, with the halves taken since. */
export function paymentsOf({ draw }: Pick<Table, 'draw'>, player: string): Payment[] {
  const own = draw?.payments.filter((payment) => payment.player === player) ?? [];
  const halvings = draw?.halvings.filter((halving) => halving.player === player) ?? [];
  return [
    ...own.filter(({ bet }) => !halvings.some((halving) => halving.bet === bet)),
    ...halvings.map((halving): Payment => ({ ...halving, blocked: true, outcome: 'halved' })),
  ];
}

// A phone knows the payments as soon as the ball rests. It keeps them until the stage has made them.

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

/** How far the result has been told. It redraws at each cue, and is right for a screen that joins late. */
export function useReveal(table: Table, time: { now(): number }): number {
  const redraw = useRedraw();
  const now = time.now();
  useEffect(() => {
    const { draw } = table;
    if (!draw) return undefined;
    const replay = [REPLAY.fromMs, REPLAY.toMs].map((ms) => draw.settledAt + ms);
    const ahead = [...replay, ...revealCues(draw).map((cue) => timeOfCue(table, cue))].filter((at) => at > now);
    if (ahead.length === 0) return undefined;
    const timer = setTimeout(redraw, Math.min(...ahead) - time.now() + 1);
    return () => clearTimeout(timer);
  });
  return elapsedAt(table, now);
}

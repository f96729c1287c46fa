// The order in which a result is told, in milliseconds since the ball came to rest, a replay left out.

import { useEffect } from 'preact/hooks';
import type { DrawView, GameView, Stakes } from '../../../protocol/views/game-view.ts';
import type { StageView } from '../../../protocol/views/host-views.ts';
import { kindOf, netsOf, paymentsWithHalves } from '../../../table/ritual/payments.ts';
import { BIG_WIN } from '../../../table/ritual/remarks.ts';
import type { Payment, PlacedWager } from '../../../table/state.ts';
import { useRedraw } from '../../platform/hooks.ts';
import { elapsedAt, intervalStart, POCKET_MS, REPLAY, timeOfCue } from './shots.ts';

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
export function kindCues({ paidKinds }: DrawView): number[] {
  const step = paidKinds.length > FEW_KINDS ? PAY_STEP_MS / 2 : PAY_STEP_MS;
  return paidKinds.map((_, nth) => PAY_CUE + step * nth);
}

/** When each of these payments is made, if it returns anything. */
export function paymentCues(draw: DrawView, payments: readonly Payment[]): ReadonlyMap<Payment, number> {
  const times = kindCues(draw);
  const due = payments.filter(({ returned }) => returned > 0);
  return new Map(due.map((payment) => [payment, times[draw.paidKinds.indexOf(kindOf(payment))] ?? PAY_CUE]));
}

/** When the last payment has been seen. */
export function paidCue(draw: DrawView): number {
  return (kindCues(draw).at(-1) ?? PAY_CUE - PAY_STEP_MS / 2) + PAY_STEP_MS / 2;
}

function shineCue(paidAt: number): number {
  return LIGHT_CUE + SHINE_STEP_MS * (1 + (paidAt - PAY_CUE) / PAY_STEP_MS);
}

export function revealCues(draw: DrawView): number[] {
  const paid = kindCues(draw);
  const told = [...CALL_CUES, LIGHT_CUE, ...paid.map(shineCue), FADE_CUE];
  const pushed = paid.map((cue) => cue - TRAVEL_MS);
  return [...told, POCKET_MS, RAKE_CUE, SWEPT_CUE, ...pushed, PAY_CUE, ...paid, paidCue(draw)];
}

/** The chips on the tapis: settled stakes stay in sight until they are raked or paid. */
export function shownBets(
  { draw }: GameView,
  { bets, payments }: Pick<Stakes, 'bets' | 'payments'>,
  elapsed: number,
): readonly ShownWager[] {
  if (!draw) return bets;
  const cues = paymentCues(draw, payments);
  if (elapsed < FADE_CUE) {
    const shines = (row: Payment): boolean => row.outcome === 'won' && elapsed >= shineCue(cues.get(row) ?? 0);
    return payments.map((row) => (shines(row) ? { ...row, look: 'won' } : row));
  }
  const settled = payments.flatMap((payment): ShownWager[] => {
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

/** What the croupier has yet to push toward the player whose payments these are. */
export function unpaid({ draw }: GameView, payments: readonly Payment[], elapsed: number): number {
  let owed = 0;
  for (const [{ returned }, at] of draw ? paymentCues(draw, payments) : []) if (elapsed < at) owed += returned;
  return owed;
}

/** A zero's question comes once the call is over. It has a deadline, so it does not wait for the payments. @alias */
export const QUESTION_CUE = RAKE_CUE;

/**
 * Whether a player's result has been told. A phone knows it as soon as the ball rests, and keeps it until the stage has
 * paid. Losers wait too, or a silence would mean a gain.
 */
export function isPaid(view: GameView, payments: readonly Payment[], elapsed: number): boolean {
  return !view.draw || (elapsed >= PAY_CUE && unpaid(view, payments, elapsed) === 0);
}

export function allArePaid({ draw }: GameView, elapsed: number): boolean {
  return !draw || elapsed >= paidCue(draw);
}

/** The view that rankings are read from: as it was at the close, until everybody is paid. */
export function scoresAsTold<View extends GameView>(view: View, elapsed: number): View {
  return allArePaid(view, elapsed) ? view : { ...view, draw: null, scores: view.scoresBefore };
}

/** How far the result has been told. It redraws at each cue, and is right for a screen that joins late. */
export function useReveal(view: GameView, time: { now(): number }): number {
  const redraw = useRedraw();
  const now = time.now();
  useEffect(() => {
    const { draw } = view;
    if (!draw) return undefined;
    const replay = [REPLAY.fromMs, REPLAY.toMs].map((ms) => draw.settledAt + ms);
    const told = revealCues(draw).map((cue) => timeOfCue(view, cue));
    const ahead = [...replay, ...told, intervalStart(view) ?? now].filter((at) => at > now);
    if (ahead.length === 0) return undefined;
    const timer = setTimeout(redraw, Math.min(...ahead) - time.now() + 1);
    return () => clearTimeout(timer);
  });
  return elapsedAt(view, now);
}

/** Those whom the stage marks, once everybody is paid. */
export function bigWinnersAt(view: StageView, elapsed: number): string[] {
  const nets = netsOf(allArePaid(view, elapsed) ? paymentsWithHalves(view) : []);
  return [...nets].flatMap(([player, net]) => (net >= BIG_WIN * view.settings.chips ? player : []));
}

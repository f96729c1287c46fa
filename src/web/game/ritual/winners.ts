// Who is named after the payout, and when. The croupier's remark is one of these turns, or goes with one.

import type { StageView } from '../../../protocol/views/host-views.ts';
import { playerOf } from '../../../table/queries.ts';
import { netsOf, paymentsWithHalves } from '../../../table/ritual/payments.ts';
import { formatChips, listed, stageWords } from '../../platform/language/words.ts';
import { remarkOf } from './remark.ts';
import { paidCue } from './reveal.ts';
import { timeOfCue } from './shots.ts';

/** Long enough to say each. */
const WIN_MS = 1_700;
const REMARK_MS = 2_400;
/** Equal gains share a turn, as far as the screen has room. */
const NAMES_AT_ONCE = 3;

interface Win {
  readonly winners: readonly { readonly id: string; readonly name: string }[];
  readonly gain: number;
  readonly remark?: string;
}

export interface WinnersTurn extends Win {
  readonly say: string;
  /** Table time. */
  readonly at: number;
  readonly until: number;
}

/** The best first. */
function winsOf(view: StageView): Win[] {
  const nets = [...netsOf(paymentsWithHalves(view))].filter(([, net]) => net > 0).sort((a, b) => b[1] - a[1]);
  const wins: Win[] = [];
  for (const [id, gain] of nets) {
    const [player, last] = [playerOf(view, id), wins.at(-1)];
    if (!player) continue;
    const shares = last?.gain === gain && last.winners.length < NAMES_AT_ONCE;
    wins.push({ winners: [...((shares && wins.pop()?.winners) || []), player], gain });
  }
  return wins;
}

/** The remark goes with the winner whom it is about. Only the best come before it, or time might run out. */
function withRemark(view: StageView, wins: readonly Win[]): readonly Win[] {
  const remark = remarkOf(view);
  if (!remark) return wins;
  const about = wins.find(({ winners }) => winners.some(({ id }) => id === view.remark?.players[0]));
  const others = wins.filter((win) => win !== about);
  const before = about === wins[0] ? 0 : 1;
  return [...others.slice(0, before), { winners: [], gain: 0, ...about, remark }, ...others.slice(before)];
}

function speechOf(view: StageView, { winners, gain, remark }: Win): { say: string; ms: number } {
  const remarkTellsGain = view.remark?.kind === 'big-win' || view.remark?.kind === 'win-and-lead';
  if (remark && (winners.length === 0 || remarkTellsGain)) return { say: remark, ms: REMARK_MS };
  const say = stageWords().won(listed(winners.map(({ name }) => name)), formatChips(gain));
  const ms = (WIN_MS * (1 + winners.length)) / 2;
  return remark ? { say: `${say} ${remark}`, ms: ms + REMARK_MS } : { say, ms };
}

/** As many as fit before the game goes on by itself, and at least one. They give way to a zero's question. */
export function winnersTurns(view: StageView): WinnersTurn[] {
  const { phase, draw, choosing, intervalAt, resultEndsAt, resultAt } = view;
  if (phase !== 'result' || !draw || choosing) return [];
  const end = draw.settledAt + (intervalAt ?? resultEndsAt ?? Number.POSITIVE_INFINITY) - resultAt;
  const turns: WinnersTurn[] = [];
  for (const win of withRemark(view, winsOf(view))) {
    const { say, ms } = speechOf(view, win);
    const at = turns.at(-1)?.until ?? timeOfCue(view, paidCue(draw));
    if (turns.length > 0 && at + ms > end) break;
    turns.push({ ...win, say, at, until: at + ms });
  }
  return turns;
}

/** Each keeps the screen a turn at a time. While a person leads, they come round again. */
export function turnAt(view: StageView, turns: readonly WinnersTurn[], now: number): WinnersTurn | undefined {
  const [first, last] = [turns[0], turns.at(-1)];
  if (!first || !last || now < first.at) return undefined;
  const comesRound = (view.intervalAt ?? view.resultEndsAt) === null;
  const time = comesRound ? first.at + ((now - first.at) % (last.until - first.at)) : now;
  return turns.find(({ until }) => time < until) ?? last;
}

// What the croupier has yet to hand back: all that people have taken away, less what has been ticked off.
import { leaversOf } from '../../table/queries.ts';
import type { Player, Table } from '../../table/state.ts';

/** All that somebody has taken away, and all that they had brought by then, which tells one visit from the next. */
type Receipt = readonly [taken: number, brought: number];
/** By player. */
export type Receipts = Readonly<Record<string, Receipt>>;

export interface HandBack {
  readonly player: Player;
  /** Negative when a correction takes chips back. */
  readonly chips: number;
  /** It mends an amount that was handed back already. */
  readonly corrects: boolean;
  readonly receipt: Receipt;
}

export function handBacksOf(table: Table, receipts: Receipts): HandBack[] {
  const due = (player: Player, isGone: boolean): HandBack[] => {
    const { id, bot, chips, brought = 0, handedBack = 0 } = player;
    const [handed, broughtThen] = receipts[id] ?? [0, 0];
    const taken = handedBack + (isGone ? chips : 0);
    // Somebody who leaves with nothing is announced too, or the croupier would wait for a figure.
    const leaves = isGone && brought !== broughtThen;
    if (bot || (!leaves && taken === handed)) return [];
    const corrects = taken < handed || (!leaves && id in receipts && (isGone || table.backSinceDraw.includes(id)));
    return [{ player, chips: taken - handed, corrects, receipt: [taken, isGone ? brought : broughtThen] }];
  };
  return [
    ...leaversOf(table).flatMap((player) => due(player, true)),
    ...table.players.flatMap((player) => due(player, table.phase === 'finished')),
  ];
}

export function withReceipts(receipts: Receipts, done: readonly HandBack[]): Receipts {
  return { ...receipts, ...Object.fromEntries(done.map(({ player, receipt }) => [player.id, receipt])) };
}

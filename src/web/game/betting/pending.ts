// How a screen shows what its player has done, and the table has yet to confirm.
import type { PredictedRack } from '../../../client/predict.ts';
import type { GameView, Stakes } from '../../../protocol/views/game-view.ts';
import type { PlacedWager } from '../../../table/state.ts';
import { type ShownWager, shownBets } from '../ritual/reveal.ts';

/** Chips leave a balance at the tap, and come back only once the table has said so. */
export function balanceOf({ chips, saved }: PredictedRack): number {
  return Math.min(chips, saved.chips);
}

const keyOf = ({ player, bet, blocked }: PlacedWager): string => `${player} ${bet} ${blocked}`;

/** The predicted stakes, marked where the saved ones differ. A stake that is being taken back stays in sight. */
function withPending(bets: readonly PlacedWager[], racks: readonly PredictedRack[]): readonly ShownWager[] {
  const changed = racks.filter((rack) => rack.bets !== rack.saved.bets);
  if (changed.length === 0) return bets;
  const rows = new Map<string, ShownWager>(bets.map((row) => [keyOf(row), row]));
  for (const { bets: predicted, saved } of changed) {
    for (const row of saved.bets) rows.set(keyOf(row), { ...row, look: 'leaving' });
    for (const row of predicted)
      rows.set(keyOf(row), rows.get(keyOf(row))?.stake === row.stake ? row : { ...row, look: 'pending' });
  }
  return [...rows.values()];
}

/** The chips to draw: the saved `stakes`, with what this screen's racks have pending. */
export function chipsOnTapis(
  view: GameView,
  { bets, payments }: Pick<Stakes, 'bets' | 'payments'>,
  racks: readonly PredictedRack[],
  elapsed: number,
): readonly ShownWager[] {
  return shownBets(view, { bets: withPending(bets, racks), payments }, elapsed);
}

import { useState } from 'preact/hooks';
import type { PredictedTable } from '../../../client/predict.ts';
import { settingsInForce } from '../../../table/queries.ts';
import { rackOf } from '../../../table/settings.ts';
import type { PlacedWager, Table } from '../../../table/state.ts';
import { type ShownWager, shownBets } from '../ritual/reveal.ts';

/** The selected chip. It steps down by itself when the player can no longer afford it. */
export function useStake(table: Table, chips: number): [number, (stake: number) => void] {
  const settings = settingsInForce(table);
  const [wanted, setWanted] = useState(settings.minStake);
  const affordable = rackOf(settings).filter((value) => value <= Math.min(wanted, chips));
  return [affordable.at(-1) ?? settings.minStake, setWanted];
}

/** The predicted stakes, marked where the saved ones differ. A stake that is being taken back stays in sight. */
function withPending(predicted: readonly PlacedWager[], saved: readonly PlacedWager[]): ShownWager[] {
  const keyOf = ({ player, bet, blocked }: PlacedWager): string => `${player} ${bet} ${blocked}`;
  const rows = new Map(saved.map((row): [string, ShownWager] => [keyOf(row), { ...row, look: 'leaving' }]));
  for (const row of predicted) {
    rows.set(keyOf(row), rows.get(keyOf(row))?.stake === row.stake ? row : { ...row, look: 'pending' });
  }
  return [...rows.values()];
}

/** The chips to draw: those of the result while it is told, and otherwise the stakes. */
export function chipsOnTapis(table: PredictedTable, elapsed: number): readonly ShownWager[] {
  return table.saved && !table.draw ? withPending(table.bets, table.saved.bets) : shownBets(table, elapsed);
}

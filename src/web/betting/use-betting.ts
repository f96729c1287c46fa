import { useState } from 'preact/hooks';
import type { LiveTable } from '../../client/live-table.ts';
import { pendingOf } from '../../client/predict.ts';
import { playerOf, settingsInForce } from '../../table/queries.ts';
import { rackOf } from '../../table/settings.ts';
import type { PlacedWager, Table } from '../../table/state.ts';
import { shownBets } from '../show/reveal.ts';
import type { ShownWager } from '../tapis/shown-wager.ts';

/** The selected chip. It steps down by itself when the player can no longer afford it. */
export function useStake(table: Table, chips: number): [number, (stake: number) => void] {
  const settings = settingsInForce(table);
  const [wanted, setWanted] = useState(settings.minStake);
  const affordable = rackOf(settings).filter((value) => value <= Math.min(wanted, chips));
  return [affordable.at(-1) ?? settings.minStake, setWanted];
}

/** The predicted table's stakes, marked where the real one has yet to take them, or to give them back. */
function withPending(predicted: Table, live: LiveTable): ShownWager[] {
  const saved = live.table?.bets ?? [];
  const isSaved = (row: PlacedWager): boolean =>
    saved.some(
      ({ player, bet, blocked, stake }) =>
        player === row.player && bet === row.bet && blocked === row.blocked && stake >= row.stake,
    );
  const isLeaving = ({ player, bet, blocked }: PlacedWager): boolean => {
    const types = pendingOf(live, player).map(({ type }) => type);
    const undone = types.includes('clear') ? Infinity : types.filter((type) => type === 'undo').length;
    const placings = undone > 0 && !blocked ? (playerOf(predicted, player)?.placings.slice(-undone) ?? []) : [];
    return placings.flat().some((stake) => stake.bet === bet);
  };
  return predicted.bets.map((row) =>
    pendingOf(live, row.player).length === 0 || (isSaved(row) && !isLeaving(row)) ? row : { ...row, look: 'pending' },
  );
}

/** The chips to draw: those of the result while it is told, and otherwise the stakes. */
export function chipsOnTapis(predicted: Table, live: LiveTable, elapsed: number): readonly ShownWager[] {
  return predicted.draw ? shownBets(predicted, elapsed) : withPending(predicted, live);
}

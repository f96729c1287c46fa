import { useState } from 'preact/hooks';
import { betsOf } from '../../../table/queries.ts';
import { rackOf } from '../../../table/settings.ts';
import type { Table } from '../../../table/state.ts';
import type { ShownBet } from '../../tapis/stacks.tsx';

/** The selected chip. It steps down by itself when the player can no longer afford it. */
export function useStake({ settings }: Table, chips: number): [number, (stake: number) => void] {
  const [wanted, setWanted] = useState(settings.minStake);
  const affordable = rackOf(settings).filter((value) => value <= Math.min(wanted, chips));
  return [affordable.at(-1) ?? settings.minStake, setWanted];
}

/** A player's stakes on the predicted table, marked where the real one does not have them yet. */
export function withPending(predicted: Table, confirmed: Table, player: string): ShownBet[] {
  const saved = betsOf(confirmed, player);
  return betsOf(predicted, player).map((row) =>
    saved.some(({ bet, blocked, stake }) => bet === row.bet && blocked === row.blocked && stake >= row.stake)
      ? row
      : { ...row, look: 'pending' },
  );
}

import { useEffect, useState } from 'preact/hooks';
import { isBetweenDraws } from '../../../table/queries.ts';
import type { DeskProps } from './desk-props.ts';

/** By player, the table that they are to go to. */
type Moves = Readonly<Record<string, number>>;

/** An automatic croupier leaves ten seconds between draws, so a move that is asked for during one waits here. */
export function useMoves({ table, send }: DeskProps): [Moves, (player: string, table: number) => void] {
  const [waiting, setWaiting] = useState<Moves>({});
  const due = isBetweenDraws(table);
  useEffect(() => {
    const moves = Object.entries(waiting);
    if (!due || moves.length === 0) return;
    setWaiting({});
    for (const [player, number] of moves) void send({ type: 'move', player, table: number });
  }, [due, waiting]);
  return [waiting, (player, number) => setWaiting((others) => ({ ...others, [player]: number }))];
}

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { destinationOf, moving } from '../../../table/hall/moves.ts';
import { isRefusal } from '../../../table/refusal.ts';
import type { Player } from '../../../table/state.ts';
import { TableChoice } from '../../formats/hall/table-choice.tsx';
import { tableNameOf } from '../../formats/hall/table-name.ts';
import { hallHostWords } from '../../platform/language/words.ts';
import { Choice } from '../../ui/choice.tsx';
import type { DeskProps } from './desk-props.ts';

/** Moves a player to another table. If that one is full, somebody there takes their place. */
export function MoveForm({ table, send, player }: DeskProps & { player: Player }): JSX.Element {
  const words = hallHostWords();
  const [full, setFull] = useState<number>();
  const goingTo = destinationOf(player);
  const others = table.players.filter((each) => destinationOf(each) === full);

  function pick(number: number): void {
    const isFull = isRefusal(moving(table, [[player, number]]));
    setFull(isFull ? number : undefined);
    if (!isFull) void send({ type: 'move', player: player.id, table: number });
  }

  async function swap(other: string): Promise<void> {
    if (await send({ type: 'swap', player: player.id, with: other })) setFull(undefined);
  }

  return (
    <>
      <TableChoice table={table} label={words.moveTo} value={full ?? goingTo} evenFull onPick={pick} />
      {full && (
        <Choice
          label={words.swapWith(tableNameOf(table, full))}
          value=""
          among={['', ...others.map(({ id }) => id)]}
          nameOf={(id) => others.find((each) => each.id === id)?.name ?? words.swapHint}
          onPick={swap}
        />
      )}
      {!full && goingTo !== player.table && <p role="status">{words.willMove(tableNameOf(table, goingTo))}</p>}
    </>
  );
}

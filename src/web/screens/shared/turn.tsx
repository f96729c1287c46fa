import type { JSX } from 'preact';
import type { Player } from '../../../table/state.ts';
import { OwnerChip, useOwners } from '../../game/chips/chip.tsx';
import { sharedWords } from '../../platform/language/words.ts';
import { BettorName } from './bettor-name.tsx';
import type { SharedTable } from './use-shared-table.ts';

/** Calls somebody to the screen. A tap picks up their rack. */
export function Turn({ shared: { table, select }, player }: { shared: SharedTable; player: Player }): JSX.Element {
  const words = sharedWords();
  const owners = useOwners(table);
  return (
    <button type="button" class="turn" onClick={() => select(player.id)}>
      <OwnerChip owner={owners.get(player.id)} />
      <span>{words.turnOf}</span> <BettorName table={table} player={player} />
      <span class="button primary">{words.takeTurn}</span>
    </button>
  );
}

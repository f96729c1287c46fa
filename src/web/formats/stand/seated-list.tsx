import '../../ui/standings.css';
import type { JSX } from 'preact';
import type { Table } from '../../../table/state.ts';
import { OwnerChip, useOwners } from '../../game/chips/chip.tsx';
import { standWords } from '../../platform/language/words.ts';
import { Fit } from '../../ui/fit.tsx';

/** Who may leave. It gives no figure: the one to hand back is known only once the stakes are off the tapis. */
export function SeatedList({ table, onLeave }: { table: Table; onLeave: (player: string) => void }): JSX.Element {
  const words = standWords();
  const owners = useOwners(table);
  return (
    <ul class="standings">
      {table.players.map(({ id, name, leaving }) => (
        <li key={id}>
          <OwnerChip owner={owners.get(id)} />
          <Fit text={name} />
          <button
            type="button"
            class="button quiet"
            aria-label={words.leavesNamed(name)}
            disabled={leaving}
            onClick={() => onLeave(id)}
          >
            {words.leaves}
          </button>
        </li>
      ))}
    </ul>
  );
}

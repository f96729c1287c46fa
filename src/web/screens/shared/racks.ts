import { betsAreOpen } from '../../../table/queries.ts';
import type { Racks } from '../../game/stage/rail.tsx';
import type { SharedTable } from './use-shared-table.ts';

/** What a tap on a place of the rail does. */
export function racksOf({ table, seated, selected, select, croupierToken, asCroupier }: SharedTable): Racks {
  const inLobby = table.phase === 'lobby';
  return {
    ids: inLobby ? [] : seated.map(({ id }) => id),
    selected: selected?.id,
    onSelect: (id) => select(id === selected?.id && !betsAreOpen(table) ? undefined : id),
    onRemove: inLobby && croupierToken ? (player) => void asCroupier({ type: 'remove', player }) : undefined,
  };
}

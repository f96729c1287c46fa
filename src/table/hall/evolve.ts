import type { EventOf, Evolutions } from '../events.ts';
import { amongSpectators, updateSpectator } from '../gallery/evolve.ts';
import { backInLobby } from '../ritual/restart.ts';
import type { Table } from '../state.ts';
import { updatePlayer } from '../updates.ts';
import type { HALL_EVENTS } from './events.ts';
import { mainGameOf } from './main-game.ts';

function finalCalled(table: Table, { finalists, lots, draws, chips }: EventOf<'final-called'>, now: number): Table {
  const seated = finalists.flatMap((id, seat) =>
    table.players.filter((player) => player.id === id).map((player) => ({ ...player, table: 1, seat })),
  );
  const others = table.players.filter(({ id, bot }) => !bot && !finalists.includes(id));
  return {
    ...amongSpectators(backInLobby(table, seated, { chips, rematch: true }, now), others),
    settings: { ...table.settings, tables: 1, draws, minutes: null },
    final: { lots },
    mainGame: mainGameOf(table),
  };
}

export const HALL_EVOLUTIONS: Evolutions<typeof HALL_EVENTS> = {
  'table-added': (table) => ({ ...table, settings: { ...table.settings, tables: table.settings.tables + 1 } }),
  'table-named'(table, { table: number, name }) {
    const { [number]: _, ...others } = table.tableNames;
    return { ...table, tableNames: name === null ? others : { ...others, [number]: name } };
  },
  moved: (table, event) => updatePlayer(table, event.player, () => ({ table: event.table, seat: event.seat })),
  'final-called': finalCalled,
  backed: (table, { spectator, player }) => updateSpectator(table, spectator, { backs: player }),
};

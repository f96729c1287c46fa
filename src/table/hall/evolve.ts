import type { EventOf, Evolutions } from '../events.ts';
import { amongSpectators, updateSpectator } from '../gallery/evolve.ts';
import { playerOf, spectatorOf } from '../queries.ts';
import { acrossGames, backInLobby } from '../ritual/restart.ts';
import { NEW_PLAYER } from '../seating/evolve.ts';
import { checkFreeName } from '../seating/name-owners.ts';
import type { Table } from '../state.ts';
import { updatePlayer, withNews } from '../updates.ts';
import type { HALL_EVENTS } from './events.ts';
import { mainGameOf, seatHolderOf } from './main-game.ts';
import { freePlace } from './places.ts';

function finalCalled(table: Table, event: EventOf<'final-called'>, now: number): Table {
  const { finalists, lots, draws, chips, seats, seed } = event;
  const seated = finalists.flatMap((id, seat) =>
    table.players.filter((player) => player.id === id).map((player) => ({ ...player, table: 1, seat })),
  );
  const others = table.players.filter(({ id, bot }) => !bot && !finalists.includes(id));
  return {
    ...amongSpectators(backInLobby(table, seated, { chips, rematch: true }, now), others),
    settings: { ...table.settings, tables: 1, draws, minutes: null },
    final: { lots },
    mainGame: mainGameOf(table),
    beforeFinal: { table, seats, seed },
  };
}

/** The spectators who have come since stay, and those of before get their points back. */
function finalCalledOff(table: Table): Table {
  const before = table.beforeFinal?.table ?? table;
  const earlier = new Map(before.gallery.map((each) => [each.id, each]));
  const { tables, draws, minutes } = before.settings;
  const back = {
    ...before,
    ...acrossGames(table),
    settings: { ...table.settings, tables, draws, minutes },
    finishedIn: table.version + 1,
    gallery: table.gallery
      .filter(({ id }) => earlier.has(id) || !playerOf(before, id))
      .map(({ id, name }) => ({ guess: null, points: 0, ...earlier.get(id), id, name })),
  };
  // A player who was removed meanwhile is back, and somebody may have queued under their name.
  const hasOwnName = (id: string): boolean =>
    typeof checkFreeName(back, spectatorOf(back, id)?.name ?? '', id) === 'string';
  return { ...back, queue: back.queue.filter(hasOwnName) };
}

function seatSubstitute(table: Table, id: string, at: number): Table {
  const place = seatHolderOf(table, id);
  if (!place) return table;
  const { chips } = table.settings;
  const player = { ...place, ...freePlace(table), ...NEW_PLAYER, chips };
  const gallery = table.gallery.filter((each) => each.id !== id);
  const seated = { ...table, players: [...table.players, player], gallery, handedOut: table.handedOut + chips };
  return withNews(seated, { type: 'promoted', name: place.name, at });
}

function promoted(table: Table, { finalists, lots }: EventOf<'promoted'>, now: number): Table {
  const earlier = table.final?.lots ?? null;
  const final = { lots: lots ? { ...lots, drawn: [...(earlier?.drawn ?? []), ...lots.drawn] } : earlier };
  return finalists.reduce<Table>((next, id) => seatSubstitute(next, id, now), { ...table, final });
}

export const HALL_EVOLUTIONS: Evolutions<typeof HALL_EVENTS> = {
  'table-added': (table) => ({ ...table, settings: { ...table.settings, tables: table.settings.tables + 1 } }),
  'table-named'(table, { table: number, name }) {
    const { [number]: _, ...others } = table.tableNames;
    return { ...table, tableNames: name === null ? others : { ...others, [number]: name } };
  },
  'move-saved': (table, { player, table: to }) =>
    updatePlayer(table, player, ({ table: from }) => ({ movesTo: to === from ? undefined : to })),
  moved: (table, { player, table: to, seat }) =>
    updatePlayer(table, player, () => ({ table: to, seat, movesTo: undefined })),
  'final-called': finalCalled,
  'final-called-off': finalCalledOff,
  promoted,
  backed: (table, { spectator, player }) => updateSpectator(table, spectator, { backs: player }),
};

// Going back to the lobby: after a practice, for a rematch, or for a final.
import type { EventOf } from '../events.ts';
import { playerOf, resultOf, spectatorOf } from '../queries.ts';
import { NEW_PLAYER } from '../seating/evolve.ts';
import { emptyTable, type MainGame, type Player, type Table } from '../state.ts';
import { liftBall } from '../updates.ts';

type Restart = Omit<EventOf<'restarted'>, 'type'>;

export function backInLobby(table: Table, seated: readonly Player[], { chips, rematch }: Restart, now: number): Table {
  const players = seated.map((player) => {
    const owed = rematch ? 0 : player.advanced;
    return { ...player, ...NEW_PLAYER, advanced: owed, chips: chips + owed };
  });
  const { version, queue, reactions, locked, claims, spin, previousSpin, tableNames } = liftBall(table, now);
  return {
    ...emptyTable(table.code, table.settings),
    ...{ version, queue, reactions, locked, claims, spin, previousSpin, tableNames, players },
    ...(!rematch && { final: table.final, mainGame: table.mainGame, addedMinutes: table.addedMinutes }),
    restarts: table.restarts + 1,
    forgotten: table.forgotten,
    departed: table.departed.map((player) => ({ ...player, chips: 0, fromEarlierGame: true })),
    games: rematch ? [...table.games, resultOf(table)] : table.games,
    gallery: table.gallery.map(({ backs, ...each }) => ({
      ...each,
      ...(!rematch && backs && { backs }),
      guess: null,
      points: 0,
    })),
    handedOut: players.reduce((sum, player) => sum + player.chips, 0),
  };
}

/** Everybody who is still in the room sits where they sat before the final. */
function afterFinal(table: Table, { settings, places }: MainGame, event: Restart, now: number): Table {
  const hasLeft = (id: string): boolean => table.departed.some((each) => each.id === id);
  const listed = places.filter(({ id }) => !hasLeft(id));
  const seated = listed.flatMap((place): Player[] => {
    const present = playerOf(table, place.id) ?? spectatorOf(table, place.id);
    return present || place.bot ? [{ ...place, ...NEW_PLAYER, chips: 0, name: present?.name ?? place.name }] : [];
  });
  const lobby = backInLobby(table, seated, event, now);
  return {
    ...lobby,
    settings: { ...table.settings, ...settings },
    forgotten: table.forgotten + listed.length - seated.length,
    gallery: lobby.gallery.filter(({ id }) => !playerOf(lobby, id)),
  };
}

export function restarted(table: Table, event: Restart, now: number): Table {
  if (event.rematch && table.mainGame) return afterFinal(table, table.mainGame, event, now);
  return backInLobby(table, table.players, event, now);
}

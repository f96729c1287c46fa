// Going back to the lobby: after a practice, for a rematch, or for a final.
import type { EventOf } from '../events.ts';
import { mainGameOf } from '../hall/main-game.ts';
import { playerOf } from '../queries.ts';
import { resultOf } from '../results.ts';
import { NEW_PLAYER } from '../seating/evolve.ts';
import { stillOwed } from '../seating/stand.ts';
import { turnInNextGame } from '../seating/teams.ts';
import { emptyTable, type Player, type Table } from '../state.ts';
import { liftBall } from '../updates.ts';

type Restart = Omit<EventOf<'restarted'>, 'type'>;

/** What belongs to the room, and not to one of its games. */
export function acrossGames(table: Table): Partial<Table> {
  const { version, guests, queue, asks, reactions, locked, claims, tableNames, restarts } = table;
  return { version, guests, queue, asks, reactions, locked, claims, tableNames, restarts: restarts + 1 };
}

export function backInLobby(table: Table, seated: readonly Player[], { chips, rematch }: Restart, now: number): Table {
  const afresh = ({ playedSince, actBase, endedAct, ...player }: Player): Player => {
    const owed = rematch ? 0 : player.advanced;
    return {
      ...player,
      ...NEW_PLAYER,
      ...(rematch && turnInNextGame(table, player)),
      advanced: owed,
      chips: chips + owed,
    };
  };
  const players = seated.map(afresh);
  // A finalist can only sit down again as themselves, so a practice must not forget them.
  const departed = table.departed
    .filter((leaver) => !seated.some(({ id }) => id === leaver.id))
    .map(
      (player): Player =>
        table.final && !rematch && !player.fromEarlierGame
          ? afresh(player)
          : { ...player, ...stillOwed(table, player), chips: 0, fromEarlierGame: true },
    );
  const { final, mainGame, beforeFinal, addedMinutes } = table;
  const { spin, previousSpin } = liftBall(table, now);
  return {
    ...emptyTable(table.code, table.settings),
    ...acrossGames(table),
    ...{ spin, previousSpin, players, departed },
    ...(!rematch && { final, mainGame, beforeFinal, addedMinutes }),
    edition: table.edition,
    forgotten: table.forgotten,
    games: rematch ? [...table.games, resultOf(table)] : table.games,
    gallery: table.gallery.map(({ backs, ...each }) => ({
      ...each,
      ...(!rematch && backs && { backs }),
      guess: null,
      points: 0,
    })),
    handedOut: [...players, ...departed].reduce((sum, player) => sum + player.chips, 0),
  };
}

/** Everybody who has kept their place sits where they sat before the final. */
function afterFinal(table: Table, event: Restart, now: number): Table {
  const { settings, places } = mainGameOf(table);
  const seated = places.map((place): Player => ({ ...place, ...NEW_PLAYER, chips: 0 }));
  const lobby = backInLobby(table, seated, event, now);
  return {
    ...lobby,
    settings: { ...table.settings, ...settings },
    gallery: lobby.gallery.filter(({ id }) => !playerOf(lobby, id)),
  };
}

export function restarted(table: Table, event: Restart, now: number): Table {
  if (event.rematch && table.mainGame) return afterFinal(table, event, now);
  return backInLobby(table, table.players, event, now);
}

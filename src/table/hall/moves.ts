// Moves between a hall's tables. Each is saved first, and all are made together once no draw is under way.
import type { TableEvent } from '../events.ts';
import { evolveAll } from '../evolve.ts';
import { freeSeatsOf, isBetweenDraws } from '../queries.ts';
import type { Decision } from '../refusal.ts';
import type { Player, Table } from '../state.ts';
import { freePlace, fullTable } from './places.ts';

export const destinationOf = ({ table, movesTo = table }: Pick<Player, 'table' | 'movesTo'>): number => movesTo;

/** All of them stand up before any sits down, so that two can swap in a full hall. */
export function dueMoves(table: Table): TableEvent[] {
  const players = table.players.filter(({ movesTo }) => movesTo === undefined);
  return table.players.flatMap(({ movesTo, ...player }): TableEvent[] => {
    if (movesTo === undefined) return [];
    const place = freePlace({ ...table, players }, { table: movesTo, seat: player.seat });
    players.push({ ...player, ...place });
    return [{ type: 'moved', player: player.id, ...place }];
  });
}

export function moving(table: Table, wanted: readonly (readonly [Player, table: number])[]): Decision {
  const saved = wanted.flatMap(([player, number]): TableEvent[] =>
    destinationOf(player) === number ? [] : [{ type: 'move-saved', player: player.id, table: number }],
  );
  const planned = evolveAll(table, saved, 0);
  const overfull = freeSeatsOf(planned).findIndex((free) => free < 0);
  if (overfull >= 0) return fullTable(overfull + 1);
  return isBetweenDraws(table) ? dueMoves(planned) : saved;
}

// A game's result, as it is kept once the next begins.

import { formatOf } from './format.ts';
import { contestantsOf, rankingOf } from './ranking.ts';
import { actsOf } from './ritual/acts.ts';
import type { FinishedGame, Result, Table } from './state.ts';

/** How this game stands, with names. */
export function resultOf(table: Table): FinishedGame {
  const { hasTables, ownChips } = formatOf(table);
  const byId = new Map(contestantsOf(table).map((each) => [each.id, each]));
  const ranking = rankingOf(table).map(({ player, rank, score }): Result => {
    const { name = player, advanced = 0, members, brought, table: number } = byId.get(player) ?? {};
    const extras = {
      ...(hasTables && { table: number }),
      ...(members && { members }),
      ...(brought && { brought }),
    };
    return { player, name, rank, score, advanced, ...extras };
  });
  const acts = actsOf(table);
  return {
    ranking,
    ...(acts.length > 0 && { acts }),
    ...(table.final && { final: true }),
    ...(ownChips && { bank: table.bank }),
  };
}

export function finishedGamesOf(table: Table): readonly FinishedGame[] {
  return table.phase === 'finished' ? [...table.games, resultOf(table)] : table.games;
}

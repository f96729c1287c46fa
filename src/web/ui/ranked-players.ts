import { contestantsOf, rankingOf, type Standing } from '../../table/queries.ts';
import type { Player, Table } from '../../table/state.ts';
import { common } from '../i18n/words.ts';

export function rankedPlayers(table: Table): (Player & Standing)[] {
  const byId = new Map(contestantsOf(table).map((player) => [player.id, player]));
  return rankingOf(table).flatMap((standing) => {
    const player = byId.get(standing.player);
    return player ? [{ ...player, ...standing }] : [];
  });
}

export function winnersLine(table: Table): string {
  const names = rankedPlayers(table).flatMap(({ rank, name }) => (rank === 1 ? [name] : []));
  return names.length > 0 ? common().winners(names) : common().finished;
}

import { playerOf, rankingOf, type Standing } from '../../table/queries.ts';
import type { Player, Table } from '../../table/state.ts';
import { common } from '../i18n/words.ts';

export function rankedPlayers(table: Table): (Player & Standing)[] {
  return rankingOf(table).flatMap((standing) => {
    const player = playerOf(table, standing.player);
    return player ? [{ ...player, ...standing }] : [];
  });
}

export function winnersLine(table: Table): string {
  const names = rankedPlayers(table).flatMap(({ rank, name }) => (rank === 1 ? [name] : []));
  return names.length > 0 ? common().winners(names) : common().finished;
}

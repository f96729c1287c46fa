import { contestantsOf, hasPlayed, rankingOf, type Standing } from '../../../table/queries.ts';
import type { Player, Table } from '../../../table/state.ts';
import { isolated } from '../../platform/language/isolate.ts';
import { listed } from '../../platform/language/typography.ts';
import { common } from '../../platform/language/words.ts';

/** Past this many winners the line trails off, with no count: in a hall, a phone knows only some of them. */
const NAMED = 6;

export function rankedPlayers(table: Table): (Player & Standing)[] {
  const byId = new Map(contestantsOf(table).map((player) => [player.id, player]));
  return rankingOf(table).flatMap((standing) => {
    const player = byId.get(standing.player);
    return player ? [{ ...player, ...standing }] : [];
  });
}

/** If `brief`, a tie's names are left to the podium beside it. */
export function winnersLine(table: Table, brief = false): string {
  const names = rankedPlayers(table).flatMap((each) => (each.rank === 1 && hasPlayed(table, each) ? each.name : []));
  if (names.length === 0) return common().finished;
  const line = common().winners(names);
  if (brief || names.length === 1) return line;
  return `${line} ${names.length > NAMED ? `${names.slice(0, NAMED).map(isolated).join(', ')}…` : listed(names)}`;
}

// How a hall's tables rank.
import { hasPlayed, leaversOf, ranked, scoreOf, stakedBy, whenShown } from '../queries.ts';
import type { Table, Tally } from '../state.ts';

export interface TableStanding {
  readonly table: number;
  readonly rank: number;
  /** The mean of its players' scores. */
  readonly score: number;
}

/** For each table in turn. Somebody who has left still counts, or a table would gain by losing its worst player. */
export function talliesOf(table: Table): Tally[] {
  const told = table.totals?.hall?.tables;
  if (told) return told.map(([, , before, after]) => whenShown(table, [before, after]));
  const staked = stakedBy(table.bets);
  const leavers = table.edition === 1 ? [] : leaversOf(table);
  const counted = [...table.players, ...leavers].filter((player) => hasPlayed(table, player));
  return Array.from({ length: table.settings.tables }, (_, index) => {
    const own = counted.filter((player) => player.table === index + 1);
    return [own.length, own.reduce((sum, player) => sum + scoreOf(player, staked.get(player.id)), 0)];
  });
}

/** The best first. A table where nobody has played is not ranked. */
export function tableRankingOf(table: Table): TableStanding[] {
  const means = talliesOf(table).flatMap(([count, sum], index) =>
    count > 0 ? [{ table: index + 1, score: sum / count }] : [],
  );
  return ranked(means, ({ score }) => score);
}

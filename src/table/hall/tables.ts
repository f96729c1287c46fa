// A hall's tables: who sits where, and how they rank.
import { ranked, rankIn, rankingOf } from '../queries.ts';
import { MAX_PLAYERS } from '../settings.ts';
import type { Table } from '../state.ts';

export interface TableStanding {
  readonly table: number;
  readonly rank: number;
  /** The mean of its players' scores. */
  readonly score: number;
}

/** For each table in turn, how many sit there and the sum of their scores. */
export function talliesOf(table: Table): { count: number; sum: number }[] {
  const told = table.totals?.hall?.tables;
  if (told) return told.map(([count, ...sums]) => ({ count, sum: rankIn(table, sums) }));
  const scores = new Map(rankingOf(table).map(({ player, score }) => [player, score]));
  return Array.from({ length: table.settings.tables }, (_, index) => {
    const seated = table.players.filter((player) => player.table === index + 1);
    return { count: seated.length, sum: seated.reduce((sum, { id }) => sum + (scores.get(id) ?? 0), 0) };
  });
}

/** For each table in turn. */
export function freeSeatsOf(table: Table): number[] {
  return talliesOf(table).map(({ count }) => MAX_PLAYERS - count);
}

/** The best first. Empty tables are not ranked. */
export function tableRankingOf(table: Table): TableStanding[] {
  const means = talliesOf(table).flatMap(({ count, sum }, index) =>
    count > 0 ? [{ table: index + 1, score: sum / count }] : [],
  );
  return ranked(means, ({ score }) => score);
}

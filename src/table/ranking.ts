// Scores and ranks: of the players, of a hall's tables, and of the gallery.

import { formatOf } from './format.ts';
import { scoreGuesses } from './gallery/evolve.ts';
import { leaversOf } from './queries.ts';
import { netsOf, paymentsWithHalves } from './ritual/payments.ts';
import type { PlacedWager, Player, Spectator, Table } from './state.ts';
import { withoutLastPlay } from './updates.ts';

export interface Standing {
  readonly player: string;
  /** Equal scores share a rank. */
  readonly rank: number;
  /** Chips, those on the tapis included, less advances and whatever the player brought. */
  readonly score: number;
  /** Somebody who has had no stake settled is ranked last, wins nothing, and counts in no table's mean and no final. */
  readonly played: boolean;
}

export interface TableStanding {
  readonly table: number;
  readonly rank: number;
  /** The mean of its players' scores. */
  readonly score: number;
}

/** The best first. Equals share a rank, and keep their order. */
export function ranked<Row>(rows: readonly Row[], figureOf: (row: Row) => number): (Row & { rank: number })[] {
  let [rank, figure] = [0, Number.NaN];
  return [...rows]
    .sort((a, b) => figureOf(b) - figureOf(a))
    .map((row, index) => {
      if (figureOf(row) !== figure) [rank, figure] = [index + 1, figureOf(row)];
      return { ...row, rank };
    });
}

/** By player, what is on the tapis. */
function stakedBy(bets: readonly PlacedWager[]): Map<string, number> {
  const staked = new Map<string, number>();
  for (const { player, stake } of bets) staked.set(player, (staked.get(player) ?? 0) + stake);
  return staked;
}

/** Those who are ranked. */
export function contestantsOf(table: Table): readonly Player[] {
  const { players, phase } = table;
  return formatOf(table).ownChips && phase === 'finished' ? [...players, ...leaversOf(table)] : players;
}

function hasPlayed({ edition }: Table, { playedSince }: Player): boolean {
  return playedSince !== undefined || edition === 1;
}

export function scoreOf({ chips, advanced, brought = 0, handedBack = 0 }: Player, staked = 0): number {
  return chips + staked + handedBack - advanced - brought;
}

export function rankingOf(table: Table): Standing[] {
  const staked = stakedBy(table.bets);
  const rows = contestantsOf(table).map((each) => ({
    player: each.id,
    score: scoreOf(each, staked.get(each.id)),
    played: hasPlayed(table, each),
  }));
  const among = (played: boolean): Standing[] =>
    ranked(
      rows.filter((row) => row.played === played),
      ({ score }) => score,
    );
  const first = among(true);
  return [...first, ...among(false).map((row) => ({ ...row, rank: row.rank + first.length }))];
}

/** The ranking of those who can win. */
export function playedRankingOf(table: Table): Standing[] {
  return rankingOf(table).filter(({ played }) => played);
}

/**
 * The best first. A table where nobody has played is not ranked. Somebody who has left still counts, or a table would
 * gain by losing its worst player.
 */
export function tableRankingOf(table: Table): TableStanding[] {
  const staked = stakedBy(table.bets);
  const leavers = table.edition === 1 ? [] : leaversOf(table);
  const counted = [...table.players, ...leavers].filter((player) => hasPlayed(table, player));
  const means = Array.from({ length: table.settings.tables }, (_, index) => index + 1).flatMap((number) => {
    const own = counted.filter((player) => player.table === number);
    const sum = own.reduce((total, player) => total + scoreOf(player, staked.get(player.id)), 0);
    return own.length > 0 ? [{ table: number, score: sum / own.length }] : [];
  });
  return ranked(means, ({ score }) => score);
}

/** Those who have guessed right, the best first. Equal points share a rank. */
export function galleryRankingOf({ gallery }: Pick<Table, 'gallery'>): (Spectator & { rank: number })[] {
  const scorers = gallery.filter(({ points }) => points > 0);
  return ranked(scorers, ({ points }) => points);
}

/** For rankings only: the scores and the gallery's points as they stood at the close of the draw just settled. */
export function beforePayment(table: Table): Table {
  if (!table.draw) return table;
  const nets = netsOf(paymentsWithHalves(table.draw));
  const unpaid = (player: Player): Player => ({ ...player, chips: player.chips - (nets.get(player.id) ?? 0) });
  const [players, departed] = [table.players.map(unpaid), table.departed.map(unpaid)];
  return { ...scoreGuesses(withoutLastPlay({ ...table, players, departed }), table.draw.number, -1), draw: null };
}

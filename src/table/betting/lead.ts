// How a player stands against the best of the others, now and if a bet were to win.
import { halfOf, settle, type Wager } from '../../rules/settlement.ts';
import { betsOf, hasPlayed, rankingOf, type Standing } from '../queries.ts';
import type { Table } from '../state.ts';

/** The others count once they have played, or have a stake on the tapis. */
function gapIn(table: Table, scores: readonly Omit<Standing, 'rank'>[], me: string): number {
  const rivals = table.players.filter((each) => hasPlayed(table, each) || betsOf(table, each.id).length > 0);
  const own = scores.find(({ player }) => player === me)?.score ?? 0;
  const others = scores.flatMap(({ player, score }) =>
    player !== me && rivals.some(({ id }) => id === player) ? score : [],
  );
  return others.length === 0 ? 0 : Math.max(...others) - own;
}

/** How far behind the lead a player is. It is below zero for somebody who leads alone. */
export function gapToLead(table: Table, me: string): number {
  return gapIn(table, rankingOf(table), me);
}

/** The same after `number`, with `wager` added. Every stake on the tapis counts, the leader's too. */
export function gapAfter(table: Table, me: string, wager: Wager, number: number): number {
  const nets = new Map<string, number>();
  for (const row of [...table.bets, { ...wager, player: me }]) {
    const { outcome, returned } = settle(number, row, table.settings.rules);
    // A blocked stake stays in the score, unless the end of the game halves it.
    const kept = outcome !== 'blocked' ? returned : table.drawsLeft === 1 ? halfOf(row.stake) : row.stake;
    nets.set(row.player, (nets.get(row.player) ?? 0) + kept - row.stake);
  }
  const scores = rankingOf(table).map(({ player, score }) => ({ player, score: score + (nets.get(player) ?? 0) }));
  return gapIn(table, scores, me);
}

// How a player stands against the best of the others, now and if a bet were to win.

import { halfOf, settle, type Wager } from '../../rules/settlement.ts';
import type { Standing } from '../ranking.ts';
import type { Table } from '../state.ts';

/** A screen may know only the leaders, and only some of the stakes. */
export interface Race extends Pick<Table, 'settings' | 'drawsLeft' | 'bets'> {
  readonly ranking: readonly Standing[];
}

/** How far behind the lead a player is. It is below zero for somebody who leads alone. */
export function gapToLead({ ranking, bets }: Race, me: string): number {
  // The others count once they have played, or have a stake on the tapis.
  const isRival = ({ player, played }: Standing): boolean =>
    player !== me && (played || bets.some((row) => row.player === player));
  const own = ranking.find(({ player }) => player === me)?.score ?? 0;
  const others = ranking.filter(isRival).map(({ score }) => score);
  return others.length === 0 ? 0 : Math.max(...others) - own;
}

/** The same after `number`, with `wager` added. Every stake on the tapis counts, the leader's too. */
export function gapAfter(race: Race, me: string, wager: Wager, number: number): number {
  const nets = new Map<string, number>();
  for (const row of [...race.bets, { ...wager, player: me }]) {
    const { outcome, returned } = settle(number, row, race.settings.rules);
    // A blocked stake stays in the score, unless the end of the game halves it.
    const kept = outcome !== 'blocked' ? returned : race.drawsLeft === 1 ? halfOf(row.stake) : row.stake;
    nets.set(row.player, (nets.get(row.player) ?? 0) + kept - row.stake);
  }
  const ranking = race.ranking.map((row) => ({ ...row, score: row.score + (nets.get(row.player) ?? 0) }));
  return gapToLead({ ...race, ranking }, me);
}

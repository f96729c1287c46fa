// What deserves a word once a draw is paid.
import { netOf, playerOf, rankingOf } from '../../table/queries.ts';
import type { Player, Table } from '../../table/state.ts';
import { paymentsOf } from './reveal.ts';

/** As a share of the starting chips: one chip on a winning plein is enough at the usual table. */
const BIG_WIN = 0.3;

export function bigWinOf(table: Table): { player: Player; net: number } | undefined {
  return table.players
    .map((player) => ({ player, net: netOf(paymentsOf(table, player.id)) }))
    .filter(({ net }) => net >= BIG_WIN * table.settings.chips)
    .sort((a, b) => b.net - a.net)[0];
}

/** Who leads alone, before or after the draw just settled. */
export function leaderOf(table: Table, when: 'before' | 'after'): Player | undefined {
  const [first, second] = rankingOf(table)
    .map(({ player, score }) => ({ player, score: score - (when === 'before' ? netOf(paymentsOf(table, player)) : 0) }))
    .sort((a, b) => b.score - a.score);
  return first && second && first.score > second.score ? playerOf(table, first.player) : undefined;
}

export function newLeaderOf(table: Table): Player | undefined {
  const leader = leaderOf(table, 'after');
  return leader === leaderOf(table, 'before') ? undefined : leader;
}
